//! A chart's `strumLines`: who plays each, where it is, and who sings it.

use super::event::Parameters;
use crate::diagnostic::{Diagnostic, Report};
use crate::dialect::chart_builder;
use crate::dialect::psych::keys::playable;
use crate::geometry::Vec2;
use crate::json::Object;
use crate::model::{
    Controller, Event, Key, KeyChange, Named, PerRole, Placement, Role, Side, Singer, Strumline,
};

const USUAL_TOP: f32 = 50.0;
/// By a strumline's `type`: the role of its first singer, and the slot on which they stand.
const TYPES: [(Role, &str); 3] =
    [(Role::Opponent, "dad"), (Role::Player, "boyfriend"), (Role::Girlfriend, "girlfriend")];

/// A strumline of a `type`, all of whose singers are extras until [`cast`] has given out the roles.
pub(super) fn of_type(kind: usize, singers: impl IntoIterator<Item = Named>) -> Strumline {
    let (role, slot) = TYPES[kind.min(2)];
    let center = if role == Role::Player { 0.75 } else { 0.25 };
    Strumline {
        is_additional: role == Role::Girlfriend,
        repeats_arrows: true,
        singers: singers.into_iter().map(Singer::Extra).collect(),
        slot: Some(slot.to_owned()),
        placement: Placement { center: Some(center), top: Some(USUAL_TOP), ..Placement::default() },
        ..Strumline::new(if role == Role::Player { Side::Player } else { Side::Opponent })
    }
}

/// # Errors
/// Says that it has more keys than can be played.
pub(super) fn read(object: &Object<'_>) -> Result<Strumline, Diagnostic> {
    /// Each is a whole character to load.
    const MOST_SINGERS: usize = 64;
    let ids = object.items("characters");
    if let Some(excess) = ids.get(MOST_SINGERS) {
        excess.refuse_beyond(MOST_SINGERS, "characters on a strumline");
    }
    let singers = ids.into_iter().filter_map(|id| Some(Named::at(id.read::<String>()?, id.location())));
    let usual =
        of_type(object.or("type", 0_i64).max(0) as usize, singers.filter(|singer| !singer.id.is_empty()));
    let corner = object.get::<Vec2>("strumPos");
    Ok(Strumline {
        keys: playable(object.or("keyCount", Key::USUAL_COUNT.into()), &object.location("keyCount"))?,
        slot: object.text("position").or(usual.slot.clone()),
        placement: Placement {
            center: object.get("strumLinePos").or(usual.placement.center),
            left: corner.map(|corner| corner.x).filter(|&left| left != 0.0),
            top: corner.map(|corner| corner.y).or(usual.placement.top),
            scale: object.or("strumScale", 1.0),
            spacing: object.or("strumSpacing", 1.0),
        },
        speed: object.field("scrollSpeed").and_then(chart_builder::speed),
        visible: object.or("visible", true),
        ..usual
    })
}

/// Gives each role to the first singer of a strumline of its type. The engine's own `dad`,
/// `boyfriend` and `gf` are on the first three, so those go first.
pub(super) fn cast(lines: &mut [Strumline]) -> PerRole<Option<Named>> {
    let mut cast = PerRole::<Option<Named>>::default();
    for (usual_place, (role, _)) in TYPES.into_iter().enumerate() {
        let fits = |line: &Strumline| {
            let own = if line.is_additional { Role::Girlfriend } else { line.side.role() };
            own == role && !line.singers.is_empty()
        };
        let place = if lines.get(usual_place).is_some_and(fits) {
            Some(usual_place)
        } else {
            lines.iter().position(fits)
        };
        if let Some(place) = place
            && let Singer::Extra(named) = std::mem::replace(&mut lines[place].singers[0], Singer::Role(role))
        {
            cast[role] = Some(named);
        }
    }
    cast
}

/// Applies the events of the Multikey add-on, which also gives further lanes arrows of their own.
pub(super) fn change_keys(lines: &mut [Strumline], events: &mut [Event], has_add_on: bool, report: &Report) {
    for event in
        events.iter_mut().filter(|event| ["Set Key Count", "Change Key Count"].contains(&&*event.name))
    {
        event.custom = false;
        let given = Parameters(&event.parameters);
        let Some(keys) = report.ok(playable(given.number(0).unwrap_or(4.0) as i64, &event.location)) else {
            continue;
        };
        let is_for_all = event.name == "Change Key Count" || given.flag(2) == Some(true);
        for (place, line) in lines.iter_mut().enumerate() {
            if is_for_all || place == given.line(3) {
                line.key_changes.push(KeyChange {
                    time: event.time,
                    keys,
                    fades: given.flag(1) == Some(true),
                });
            }
        }
    }
    // Without the add-on, nobody could play other than four keys.
    let needs_it = |line: &Strumline| {
        !line.key_changes.is_empty() || line.controller == Controller::Player && line.keys != Key::USUAL_COUNT
    };
    let has_add_on = has_add_on || lines.iter().any(needs_it);
    for line in lines {
        line.repeats_arrows = !has_add_on;
    }
}
