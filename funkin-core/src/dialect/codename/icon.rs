//! `images/icons/<id>.png`, or `images/icons/<id>/icon.png` with the `data.xml` beside it.

use super::markup::{Context, point};
use crate::diagnostic::Location;
use crate::geometry::Vec2;
use crate::model::{AnimationDef, AssetRef, IconCells, IconDef};
use crate::xml::Tree;

const ICONS: &str = "images/icons";

pub(super) fn read(id: &str, location: Location, cx: Context<'_>) -> IconDef {
    let path = format!("{ICONS}/{id}/data.xml");
    let (plain, in_folder) = (id.to_owned(), format!("{id}/icon"));
    let is_animated = cx.files.exists(&path) && cx.files.exists(&format!("{ICONS}/{in_folder}.xml"));
    let [first, second] = if is_animated { [in_folder, plain] } else { [plain, in_folder] };
    // The last name is that of the base pack's icons, and of the other engines'.
    let image = AssetRef::new(ICONS, &first, location).or(ICONS, &second).or(ICONS, &format!("icon-{id}"));
    let mut icon = IconDef { cells: IconCells::Fitted, ..IconDef::new(image) };
    if cx.files.exists(&path) {
        cx.report.ok(cx.read(&path, |root| describe(&mut icon, root, is_animated)));
    }
    icon
}

fn describe(icon: &mut IconDef, root: &Tree<'_>, is_animated: bool) {
    icon.flip_x = root.get("facing").is_some_and(|facing| facing.eq_ignore_ascii_case("left"));
    icon.smooth = root.get("antialiasing").is_none_or(|smooth| smooth.eq_ignore_ascii_case("true"));
    icon.offset = point(root, ["offsetX", "offsetY"], Vec2::ZERO);
    if let Some(scale) = root.number("scale") {
        (icon.cells, icon.scale) = (IconCells::Natural, scale);
    }
    for child in root.children() {
        match child.name().as_str() {
            "step" => {
                let share = child.number("percent").map(|percent| f64::from(percent.trunc()) / 100.0);
                icon.steps.extend(share.zip(state(child, "name")));
            }
            "anim" | "transition" if is_animated => icon.animations.extend(animation(child)),
            _ => {}
        }
    }
    if icon.steps.is_empty() && !icon.animations.is_empty() {
        let has = |name: &str| icon.animations.iter().any(|animation| animation.name == name);
        let usual = [(0.0, "idle"), (0.0, "losing"), (0.2, "idle"), (0.8, "winning")];
        icon.steps = usual
            .into_iter()
            .filter(|(_, name)| has(name))
            .map(|(share, name)| (share, name.into()))
            .collect();
    }
    icon.steps.sort_by(|a, b| a.0.total_cmp(&b.0));
}

/// The name of a state, as the model has it.
fn state(element: &Tree<'_>, attribute: &'static str) -> Option<String> {
    element.get(attribute).map(|name| if name == "neutral" { "idle".to_owned() } else { name })
}

fn animation(element: &Tree<'_>) -> Option<AnimationDef> {
    let is_transition = element.name() == "transition";
    let name = if is_transition {
        IconDef::transition(&state(element, "from")?, &state(element, "to")?)
    } else {
        state(element, "name")?
    };
    let looped = element.get("looped").or(element.get("loop"));
    Some(AnimationDef {
        fps: super::animation::fps(element).trunc(),
        looped: !is_transition && looped.is_some_and(|looped| looped.eq_ignore_ascii_case("true")),
        offset: Some(point(
            element,
            ["offsetX", "offsetY"],
            point(element, ["offsetx", "offsety"], Vec2::ZERO),
        )),
        location: element.location(),
        ..AnimationDef::by_prefix(name, element.get("anim")?)
    })
}
