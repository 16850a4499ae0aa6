//! The play state's lists of receptors, notes, events and grades, which the scene keeps in other forms.

use funkin_core::model::{Event, Grade, Judgement, Side};
use funkin_core::time::Millis;
use funkin_stage::hud as names;

use super::note::{self, NoteRef};
use super::strum;
use crate::flixel::node;
use crate::runtime::prelude::*;

/// One of the lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum List {
    /// `strumLineNotes`.
    Receptors,
    /// `opponentStrums`.
    OpponentReceptors,
    /// `playerStrums`.
    PlayerReceptors,
    /// `notes`.
    Notes,
    /// `unspawnNotes`.
    Unspawned,
    /// `eventNotes`.
    Events,
}

impl List {
    const ALL: [Self; 6] = [
        Self::Receptors,
        Self::OpponentReceptors,
        Self::PlayerReceptors,
        Self::Notes,
        Self::Unspawned,
        Self::Events,
    ];

    /// It as a script's value.
    pub(crate) fn value(self) -> Value {
        LIST.handle(self as u64)
    }

    fn side(self) -> Option<Side> {
        match self {
            Self::OpponentReceptors => Some(Side::Opponent),
            Self::PlayerReceptors => Some(Side::Player),
            _ => None,
        }
    }
}

impl FromValue for List {
    fn from_value(value: &Value) -> Result<Self> {
        Self::ALL
            .get(Handle::from_value(value)?.id() as usize)
            .copied()
            .ok_or_else(|| Error::runtime("expected a list"))
    }
}

/// The class of each [`List`].
pub(crate) static LIST: Class = Class {
    members: &[
        getter!("members", "Itself.", |_, this: Value| this),
        getter!("length", "How many items it has.", |cx, this| length(cx, this)?),
        getter!("node", "The group that draws it.", |cx, this| group(cx, this)),
        method!("forEach|forEachAlive|forEachExists(function)", "Calls a function with each.", for_each),
        method!("remove(item)", "Removes a note, or hides a receptor.", remove),
    ],
    get_item: Some(|cx, this, index| item(cx, List::from_value(this)?, index)),
    items: Some(|cx, this| items(cx, List::from_value(this)?)),
    get_other: Some(get_of_group),
    set_other: Some(set_of_group),
    lacks: "push insert add sort splice shift",
    ..Class::new("List", "Receptors, notes or events. Its other fields are those of the group that draws it.")
};

/// For each note of the chart, and for its end, how many heads and pieces lie before it.
#[derive(Default)]
struct Starts(Vec<usize>);

/// The place of the first note that has not come alive, and [`Starts`] from there.
fn unspawned<'a>(cx: &'a mut Context) -> (usize, &'a [usize]) {
    let (starts, notes) = (&mut cx.scene.scripts.state::<Starts>().0, &cx.scene.notes);
    if starts.is_empty() {
        starts.push(0);
        for note in &cx.scene.song.chart.notes {
            starts.push(starts[starts.len() - 1] + 1 + notes.hold_steps(note).count as usize);
        }
    }
    let first = notes.live_places().end;
    (first, starts.get(first..).filter(|rest| !rest.is_empty()).unwrap_or(&[0]))
}

/// The index in the chart of the first event that has not come due.
fn next_event(scene: &Scene) -> usize {
    let now = scene.conductor.time();
    scene.song.chart.events.partition_point(|event| event.time <= now && now >= Millis::ZERO)
}

fn length(cx: &mut Context, this: List) -> Result<usize> {
    Ok(match this {
        List::Unspawned => match unspawned(cx).1 {
            [first, .., last] => last - first,
            _ => 0,
        },
        List::Events => cx.scene.song.chart.events.len() - next_event(cx.scene),
        List::Notes => note::live(cx).len(),
        _ => strum::lanes(cx.scene, this.side()).len(),
    })
}

fn item(cx: &mut Context, this: List, index: usize) -> Result<Value> {
    Ok(match this {
        List::Unspawned => {
            let (first, starts) = unspawned(cx);
            let wanted = starts[0] + index;
            let place = starts.partition_point(|&start| start <= wanted) - 1;
            (place + 1 < starts.len())
                .then(|| NoteRef { place: first + place, piece: (wanted - starts[place]) as u32 }.value())
        }
        List::Events => {
            (index < length(cx, this)?).then(|| EVENT.handle((next_event(cx.scene) + index) as u64))
        }
        List::Notes => {
            cx.heap().spend_on(cx.scene.notes.live_places().len())?;
            note::live(cx).get(index).map(|note| note.value())
        }
        _ => {
            let receptor = strum::lanes(cx.scene, this.side())
                .get(index)
                .and_then(|&lane| strum::receptor(cx.scene, lane));
            receptor.map(|id| node::value(cx, id))
        }
    }
    .unwrap_or_default())
}

fn items(cx: &mut Context, this: List) -> Result<Vec<Value>> {
    if this == List::Notes {
        return Ok(note::live(cx).into_iter().map(NoteRef::value).collect());
    }
    let count = length(cx, this)?;
    cx.spend(2 * count)?;
    (0..count).map(|index| item(cx, this, index)).collect()
}

fn for_each(cx: &mut Context, this: List, function: Value) -> Result<()> {
    items(cx, this)?.into_iter().try_for_each(|item| cx.call(&function, &[item]).map(drop))
}

fn remove(cx: &mut Context, this: List, item: Value) -> Result<()> {
    match this {
        _ if item.is_null() => {}
        List::Notes | List::Unspawned => note::remove(cx, NoteRef::from_value(&item)?)?,
        List::Events => cx.unsupported("removing an event"),
        _ => cx.set(&item, "visible", false)?,
    }
    Ok(())
}

fn group(cx: &mut Context, this: List) -> Value {
    match (this, this.side().and_then(|side| cx.scene.song.chart.line_of(side))) {
        (_, Some(line)) => node::named(cx, &names::strumline(line as u8)),
        (List::Receptors, _) => node::named(cx, names::RECEPTORS),
        (List::Notes, _) => node::named(cx, names::NOTES),
        _ => Value::Null,
    }
}

const OF_GROUP: [&str; 6] = ["visible", "alpha", "active", "exists", "camera", "cameras"];

fn get_of_group(cx: &mut Context, this: &Value, name: &Str) -> Result<Option<Value>> {
    let group = group(cx, List::from_value(this)?);
    if group.is_null() || !OF_GROUP.contains(&name.as_str()) {
        Ok(None)
    } else {
        funkin_haxe::try_get(cx, &group, name)
    }
}

fn set_of_group(cx: &mut Context, this: &Value, name: &Str, value: &Value) -> Result<bool> {
    let group = group(cx, List::from_value(this)?);
    if group.is_null() || !OF_GROUP.contains(&name.as_str()) {
        return Ok(false);
    }
    // These are plain groups in Psych, whose members keep their own `visible`.
    let plain = crate::flixel::group::GROUP.node(SpriteId::from_value(&group)?);
    funkin_haxe::try_set(cx, if name == "alpha" { &group } else { &plain }, name, value)
}

/// `EventNote`.
pub(crate) static EVENT: Class = Class {
    members: &[
        getter!("event", "Its name.", |cx, this| event(cx, this)?.name),
        getter!("strumTime", "Its time.", |cx, this| event(cx, this)?.time),
        getter!("value1", "Its first value.", |cx, this| event(cx, this)?.values[0]),
        getter!("value2", "Its second value.", |cx, this| event(cx, this)?.values[1]),
    ],
    ..Class::new("objects.EventNote", "An event of the chart.")
};

fn event<'a>(cx: &'a Context, this: Handle) -> Result<&'a Event> {
    cx.scene.song.chart.events.get(this.id() as usize).ok_or_else(|| Error::runtime("there is no such event"))
}

/// `Rating`, by its grade's number.
pub(crate) static RATING: Class = Class {
    members: &[
        getter!("name", "`sick`, `good`, `bad` or `shit`.", |_, this| Grade::NAMES[grade(this) as usize]),
        property!("hits", "How many hits had it.", |cx, this| cx.scene.score.hits(grade(this)), set_hits),
        property!("image", "The key of the picture that pops up.", |cx, this| image(cx, this), set_image),
        field!("hitWindow", "The most milliseconds by which a hit may be off.", |cx, this| judgement(
            cx,
            grade(this)
        )?
        .window),
        field!("ratingMod", "What it counts for in the accuracy.", |cx, this| judgement(cx, grade(this))?
            .accuracy),
        getter!("score", "Its points.", |_, this| [350, 200, 100, 50][grade(this) as usize]),
    ],
    lacks: "noteSplash",
    ..Class::new("backend.Rating", "A grade.")
};

fn grade(this: Handle) -> Grade {
    Grade::ALL[this.id() as usize % Grade::ALL.len()]
}

/// The rule for a grade.
pub(crate) fn judgement<'a>(cx: &'a mut Context, grade: Grade) -> Result<&'a mut Judgement> {
    let found = cx.scene.notes.rules.judgements.iter_mut().find(|own| own.grade == grade);
    found.ok_or_else(|| Error::runtime("this song's rules have no such grade"))
}

fn set_hits(cx: &mut Context, this: Handle, count: u32) -> Result<()> {
    cx.scene.score.set_hits(grade(this), count);
    Ok(())
}

fn image(cx: &Context, this: Handle) -> String {
    let own = cx.scene.hud.grades[grade(this) as usize].as_ref();
    own.map_or(Grade::NAMES[grade(this) as usize], |image| image.path().trim_start_matches("images/"))
        .to_owned()
}

fn set_image(cx: &mut Context, this: Handle, key: Str) -> Result<()> {
    cx.scene.hud.grades[grade(this) as usize] = Some(funkin_core::model::AssetRef::image(&key));
    Ok(())
}
