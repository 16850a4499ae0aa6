//! `animations` and `animations_offsets`.

use crate::diagnostic::Code;
use crate::dialect::psych;
use crate::geometry::{Vec2, vec2};
use crate::json::{Node, Object};
use crate::model::{
    AnimationDef, Comparison, Condition, Direction, FrameQuery, Matching, PerRole, Role, RoleOffset, Trigger,
    Variable,
};

/// The `song`, `stage` and `char_side` that limit an animation or a skin.
pub(super) fn condition(object: &Object<'_>) -> Condition {
    Condition {
        song: object.text("song"),
        stage: object.text("stage"),
        role: object.get("char_side").and_then(Role::from_number),
    }
}

/// An owner's animations, if it lists any. `usual_next` follows each that names no other.
pub(super) fn list(owner: &Object<'_>, usual_next: Option<&str>) -> Option<Vec<AnimationDef>> {
    let entries = owner.items("animations").into_iter();
    let list = entries.filter_map(|node| read(&node.object(), usual_next)).collect::<Vec<_>>();
    (!list.is_empty()).then_some(list)
}

fn read(entry: &Object<'_>, usual_next: Option<&str>) -> Option<AnimationDef> {
    let mut animation = psych::animation::read(entry, Matching::BeforeNumber)?;
    animation.name = usual_spelling(animation.name);
    if let Some(names) = entry.get::<Vec<String>>("frameNames").filter(|names| !names.is_empty()) {
        animation.frames = FrameQuery::Exact(names);
    }
    animation.oneshot = entry.or("oneshot", false) || animation.name == "hey";
    animation.looped &= !animation.oneshot;
    animation.loop_start = entry.get("loopStart").map_or(0, |frame: f64| frame as usize);
    animation.flip_x = entry.or("flipx", false);
    animation.replays_from_loop_start = animation.loop_start > 0;
    animation.no_replay = entry.or("noreplaywhencalled", false);
    animation.priority = entry.get("priority").filter(|&priority: &i64| priority >= 0);
    animation.then = entry
        .text("playAfter")
        .or_else(|| usual_next.filter(|&next| next != animation.name).map(str::to_owned));
    animation.trigger = entry.field("ifstate").and_then(|node| trigger(&node.object()));
    animation.condition = condition(entry);
    entry.finish(&[]);
    Some(animation)
}

/// The engine mends its own names when they are all in lower case.
fn usual_spelling(name: String) -> String {
    let poses = Direction::ALL
        .into_iter()
        .flat_map(|direction| ["", "miss", "-alt"].map(|end| format!("{}{end}", direction.pose())));
    poses
        .chain(["danceLeft", "danceRight"].map(str::to_owned))
        .find(|usual| usual.to_lowercase() == name)
        .unwrap_or(name)
}

/// Once a file gives any animation a priority, the others have the engine's own.
pub(super) fn fill_in_priorities(animations: &mut [AnimationDef]) {
    if animations.iter().all(|animation| animation.priority.is_none()) {
        return;
    }
    for animation in animations {
        animation.priority.get_or_insert(match animation.name.as_str() {
            "idle" | "danceLeft" | "danceRight" => 0,
            "songStart" => 7,
            name if name.starts_with("sing") || name.starts_with("dodge") => 10,
            "hey" | "cheer" | "scared" | "sad" => 13,
            "hurt" | "hit" | "attack" | "shoot" => 20,
            "win" | "lose" => 100,
            _ => 1,
        });
    }
}

fn trigger(object: &Object<'_>) -> Option<Trigger> {
    let unsupported = |key, what: &str| {
        let message = format!("this \"ifstate\" is never met; its \"{key}\" can be {what}");
        object.node().report().add(object.location(key).warning(Code::Unsupported, message));
    };
    let variable = match object.text("variable").unwrap_or_default().as_str() {
        "curBeat" => Variable::Beat,
        "curStep" => Variable::Step,
        "health" => Variable::Health,
        "combo" => Variable::Combo,
        "misses" => Variable::Misses,
        "accuracy" => Variable::Accuracy,
        _ => {
            unsupported("variable", "curBeat, curStep, health, combo, misses or accuracy");
            return None;
        }
    };
    let comparison = match object.text("type").unwrap_or_default().as_str() {
        "equals" => Comparison::OneOf(vec![object.get("value")?]),
        "contains" => Comparison::OneOf(object.get("value")?),
        "more" => Comparison::More(object.get("value")?),
        "less" => Comparison::Less(object.get("value")?),
        _ => {
            unsupported("type", "equals, contains, more or less");
            return None;
        }
    };
    let every_step = object.or("check", 0_i64) == 1;
    object.finish(&[]);
    Some(Trigger { variable, comparison, every_step })
}

/// An owner's `animations_offsets`, if it has that list.
pub(super) fn offsets(owner: &Object<'_>, mode: OffsetMode) -> Option<Vec<RoleOffset>> {
    let read = |node: Node<'_>| {
        let entry = node.object();
        let is_pair = |node: &Node<'_>| node.is_array() && node.tuple::<2>()[1].is_some();
        let pair = |key| entry.field(key).filter(is_pair).and_then(Node::read::<Vec2>);
        let pairs =
            PerRole { player: pair("player1"), opponent: pair("player2"), girlfriend: pair("player3") };
        let own =
            |role| pairs[role].filter(|_| mode == OffsetMode::PerRole).or(pairs.player).unwrap_or_default();
        let name = usual_spelling(entry.text("anim")?);
        entry.finish(&[]);
        Some(RoleOffset {
            animation: (name != "all").then_some(name),
            offset: PerRole::from_fn(|role| mode.apply(own(role), role)),
        })
    };
    Some(owner.field("animations_offsets")?.items().into_iter().filter_map(read).collect())
}

/// `offset_flip`: which pair of an offset a role uses, and where its x is negated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OffsetMode {
    Shared,
    PerRole,
    NegatedOnTheLeft,
    NegatedOnTheRight,
}

impl OffsetMode {
    pub(super) fn read(root: &Object<'_>, usual: Self) -> Self {
        let Some(node) = root.field("offset_flip") else { return usual };
        match node.peek::<i64>().or_else(|| node.peek::<bool>().map(i64::from)) {
            Some(0) => Self::Shared,
            Some(1) => Self::PerRole,
            Some(2) => Self::NegatedOnTheLeft,
            Some(3) => Self::NegatedOnTheRight,
            _ => {
                node.expected("0, 1, 2 or 3");
                usual
            }
        }
    }

    pub(super) fn apply(self, offset: Vec2, role: Role) -> Vec2 {
        let negating = if role == Role::Player { Self::NegatedOnTheRight } else { Self::NegatedOnTheLeft };
        if self == negating { vec2(-offset.x, offset.y) } else { offset }
    }
}
