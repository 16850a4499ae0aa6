//! `stages/<id>.lua`, for what a stage's file has no field: blending, dancing, the slots' looks.

use crate::dialect::write::{Prop, Scenery};
use crate::draw::Blend;
use crate::model::{Role, StageDef};
use crate::time::Steps;

/// The event that the script answers, whose values are an animation and an object. The engine's
/// own plays on the opponent whatever it does not know.
pub(super) const PLAY_ON_PROP: &str = "Play Prop Animation";

/// The script, if the stage needs one. `names` are those of its props.
pub(super) fn write(scenery: &Scenery, names: &[String]) -> Option<String> {
    let props = || scenery.props.iter().zip(names.iter().map(|name| quoted(name)));
    let creation = props().flat_map(|(prop, name)| prop_looks(prop, &name)).chain(slot_looks(scenery));
    let has_choice = props().any(|(prop, _)| prop.figure.poses.len() > 1);
    let on_event = format!("if name == {} then playAnim(value2, value1, true) end", quoted(PLAY_ON_PROP));
    let functions: [(_, Vec<_>); 3] = [
        ("onCreatePost()", creation.collect()),
        ("onStepHit()", props().flat_map(|(prop, name)| dancing(prop, &name)).collect()),
        ("onEvent(name, value1, value2)", has_choice.then_some(on_event).into_iter().collect()),
    ];
    let needed = functions.iter().filter(|(_, lines)| !lines.is_empty());
    let text: Vec<_> =
        needed.map(|(head, lines)| format!("function {head}\n\t{}\nend\n", lines.join("\n\t"))).collect();
    (!text.is_empty()).then(|| text.join("\n"))
}

fn prop_looks(prop: &Prop, name: &str) -> Vec<String> {
    let mut lines = Vec::new();
    if prop.def.blend != Blend::Normal {
        lines.push(format!("setBlendMode({name}, '{}')", prop.def.blend.name()));
    }
    if prop.def.hidden {
        lines.push(format!("setProperty({name} .. '.visible', false)"));
    }
    lines
}

fn slot_looks(scenery: &Scenery) -> Vec<String> {
    let (def, dummy) = (&scenery.def, StageDef::default());
    let mut lines = Vec::new();
    for role in Role::ALL {
        if role == Role::Girlfriend && (def.hide_girlfriend || scenery.vacant.girlfriend) {
            continue;
        }
        let (slot, name) = (def.slots[role], ROLES[role as usize]);
        let alpha = if scenery.vacant[role] { 0.0 } else { slot.alpha };
        if slot.scroll != dummy.slots[role].scroll && slot.scroll.is_finite() {
            lines.push(format!("setScrollFactor('{name}', {}, {})", slot.scroll.x, slot.scroll.y));
        }
        for (property, value, usual) in [("alpha", alpha, 1.0), ("angle", slot.angle, 0.0)] {
            if value != usual && value.is_finite() {
                lines.push(format!("setProperty('{name}.{property}', {value})"));
            }
        }
    }
    lines
}

fn dancing(prop: &Prop, name: &str) -> Vec<String> {
    let (dances, Steps(every)) = (prop.dances(), prop.def.dance_every.into());
    let round = every * dances.len() as f64;
    let line = |(turn, pose): (usize, &&crate::dialect::write::Pose)| {
        let (step, dance) = (every * turn as f64, quoted(&pose.def.name));
        format!("if curStep % {round} == {step} then playAnim({name}, {dance}, true) end")
    };
    dances.iter().enumerate().filter(|_| round.is_finite()).map(line).collect()
}

/// A mod's text as a Lua string, out of which it cannot break.
fn quoted(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b' '..=b'~' if !matches!(byte, b'\'' | b'\\') => char::from(byte).to_string(),
        _ => format!("\\{byte:03}"),
    };
    format!("'{}'", text.bytes().map(escape).collect::<String>())
}

/// What the engine calls each role, in the order of [`Role::ALL`].
pub(super) const ROLES: [&str; 3] = ["boyfriend", "dad", "gf"];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        assert_eq!(quoted("it's\n\\1é"), r"'it\039s\010\0921\195\169'");
    }
}
