//! What can be selected on a stage, and adding, copying and ordering its props.

use funkin_assets::Assets;
use funkin_character::Sprite;
use funkin_core::diagnostic::{Location, Report};
use funkin_core::dialect::form::{Input, Purpose};
use funkin_core::geometry::Vec2;
use funkin_core::model::{AssetRef, Role, SheetFormat, SheetRef};
use funkin_play::Plugins;
use funkin_stage::{CameraId, Scene};
use glam::DVec2;
use serde_json::Value;

use super::fields::{self, Bound};
use super::guess;
use super::handle::{Handle, Numbers};
use super::scenery::{Property, SceneryScript};
use super::session::Session;

/// Something on a stage.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    /// A prop, by its place in the file's list.
    Prop(usize),
    /// A sprite of the script at a place among the drafts, by its tag.
    Scripted(usize, String),
    /// Where a role stands.
    Slot(Role),
    /// Where the camera aims for it.
    Camera(Role),
}

impl Session {
    fn prop_count(&self) -> usize {
        self.document().items(self.form.list.path).len()
    }

    /// The path of the item at a place in the file's list.
    pub fn item(&self, place: usize) -> String {
        format!("{}/{place}", self.form.list.path)
    }

    /// That item's name.
    pub fn item_name(&self, place: usize) -> &str {
        fields::name_of(self.document(), &self.form.list, &self.item(place))
    }

    /// A prop's fields.
    pub fn prop_fields(&self, place: usize) -> Vec<Bound> {
        fields::bind(self.form.list.fields, &self.item(place), "", Role::Player)
    }

    fn prop_field(&self, place: usize, purpose: Purpose) -> Option<Bound> {
        self.prop_fields(place).into_iter().find(|bound| bound.field.purpose == purpose)
    }

    /// The role whose place in the order an item of the list keeps, if it is no prop.
    fn role_of(&self, place: usize) -> Option<Role> {
        let fields = self.document().get(&self.item(place)).as_object()?;
        ["type", "tag"]
            .iter()
            .find_map(|key| Role::from_word(fields.get(*key)?.as_str()?.trim_end_matches("Group")))
    }

    /// The items of the file's list, and then what the stage's script makes.
    pub fn things(&self) -> Vec<Thing> {
        let item = |place| self.role_of(place).map_or(Thing::Prop(place), Thing::Slot);
        let mut things: Vec<_> = (0..self.prop_count()).map(item).collect();
        if let Some(draft) = self.script {
            for tag in SceneryScript::read(self.drafts[draft].document.text()).tags() {
                let thing = Thing::Scripted(draft, tag.to_owned());
                if !things.contains(&thing) {
                    things.push(thing);
                }
            }
        }
        things
    }

    /// What a list calls a thing.
    pub fn label<'a>(&'a self, thing: &'a Thing) -> &'a str {
        match thing {
            Thing::Prop(place) => self.item_name(*place),
            Thing::Scripted(_, tag) => tag,
            Thing::Slot(role) | Thing::Camera(role) => role.name(),
        }
    }

    /// Finds a thing's sprite in any preview. A prop is known by its name, and among namesakes by its turn.
    pub fn finder(&self, thing: &Thing) -> impl Fn(&Scene) -> Option<funkin_stage::SpriteId> + use<> {
        let name = self.label(thing).to_owned();
        let (role, turn) = match *thing {
            Thing::Prop(place) => (
                None,
                (0..place)
                    .filter(|&other| self.item_name(other) == name && self.role_of(other).is_none())
                    .count(),
            ),
            Thing::Scripted(..) => (None, 0),
            Thing::Slot(role) | Thing::Camera(role) => (Some(role), 0),
        };
        move |scene| {
            let is_it = |node: &funkin_stage::Node| match role {
                Some(role) => node.character().is_some_and(|character| character.role == Some(role)),
                None => node.name() == name && node.character().is_none(),
            };
            scene.sprites_on(CameraId::GAME).filter(|(_, node)| is_it(node)).nth(turn).map(|(id, _)| id)
        }
    }

    /// A thing's sprite in a preview.
    pub fn sprite<'a>(&self, thing: &Thing, scene: &'a Scene) -> Option<&'a Sprite> {
        scene.sprites.sprite(self.finder(thing)(scene)?)
    }

    /// Where a thing's position, scale or angle may be written.
    pub fn numbers(&self, thing: &Thing, purpose: Purpose) -> Vec<Numbers> {
        let of = |all: Vec<Bound>, purpose| {
            all.into_iter().filter(|own| own.field.purpose == purpose).map(Numbers::Field).collect()
        };
        let own = || fields::bind(self.form.fields, "", "", Role::Player);
        match (thing, purpose) {
            (Thing::Prop(place), _) => of(self.prop_fields(*place), purpose),
            (Thing::Scripted(draft, tag), Purpose::Position) => {
                vec![Numbers::Script(*draft, tag.clone(), Property::Position)]
            }
            (Thing::Scripted(draft, tag), Purpose::Scale) => {
                vec![Numbers::Script(*draft, tag.clone(), Property::Scale)]
            }
            (Thing::Slot(role), Purpose::Position) => of(own(), Purpose::Slot(*role)),
            (Thing::Camera(role), Purpose::Position) => of(own(), Purpose::SlotCamera(*role)),
            _ => Vec::new(),
        }
    }

    /// Takes hold of a thing, to move it.
    pub fn take_hold(&mut self, thing: &Thing, plugins: &Plugins) -> Option<Handle> {
        let (candidates, find) = (self.numbers(thing, Purpose::Position), self.finder(thing));
        let measure = |scene: &Scene| -> Option<Vec2> {
            Some(match *thing {
                Thing::Slot(role) => scene.character(role)?.corner(),
                Thing::Camera(role) => scene.character(role)?.camera_focus(),
                Thing::Prop(_) | Thing::Scripted(..) => scene.sprites.sprite(find(scene)?)?.position,
            })
        };
        Handle::take(self, plugins, candidates, measure)
    }

    fn free_name(&self, wanted: &str) -> String {
        let names = [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{wanted}{number}")));
        let mut names = names.take(self.prop_count() + 1);
        names
            .find(|name| (0..self.prop_count()).all(|place| self.item_name(place) != name))
            .unwrap_or_default()
    }

    /// The prefixes that pick each animation of a prop's image, if that is a sheet.
    pub fn prefixes(&self, place: usize, assets: &Assets) -> Vec<String> {
        let key = self
            .prop_field(place, Purpose::Image)
            .and_then(|field| self.document().get(&field.path).as_str());
        let sheet = SheetRef::new(
            AssetRef::new(self.form.images, key.unwrap_or_default(), Location::default()),
            SheetFormat::Sparrow,
        );
        let names = assets
            .reporting_to(&Report::default())
            .frames(&sheet)
            .map(|frames| frames.names())
            .unwrap_or_default();
        names.iter().map(|name| guess::prefix(name, &names)).collect()
    }

    /// Adds a prop just behind the cast. A sheet gets its first animation.
    pub fn add_prop(&mut self, image: &str, assets: &Assets) -> Thing {
        let (form, name) = (self.form, self.free_name(image.rsplit('/').next().unwrap_or(image)));
        if self.prop_count() == 0 {
            let fixtures: Vec<Value> = serde_json::from_str(form.fixtures).unwrap_or_default();
            if !fixtures.is_empty() {
                self.document_mut().push(form.list.path, &fixtures);
            }
        }
        let mut place = fields::add_item(
            self.document_mut(),
            &form.list,
            form.list.path,
            &[(Purpose::Name, &name), (Purpose::Image, image)],
        );
        let cast = (0..place).find(|&other| self.role_of(other).is_some()).unwrap_or(place);
        while place > cast {
            place -= 1;
            self.document_mut().swap(form.list.path, place);
        }
        if let Some(prefix) = self.prefixes(place, assets).first() {
            self.add_prop_animation(place, prefix);
        }
        Thing::Prop(place)
    }

    /// Gives a prop one more animation. The first loops from the start.
    pub fn add_prop_animation(&mut self, place: usize, prefix: &str) {
        let Some(list) = self.form.list.inner else { return };
        let (path, own) = (format!("{}/{}", self.item(place), list.path), self.prop_fields(place));
        let document = self.document_mut();
        let is_first = document.items(&path).is_empty();
        let added = fields::add_item(
            document,
            list,
            &path,
            &[(Purpose::Name, if is_first { "idle" } else { "new" }), (Purpose::Prefix, prefix)],
        );
        if !is_first {
            return;
        }
        let added = fields::bind(list.fields, &format!("{path}/{added}"), "", Role::Player);
        for Bound { field, path } in own.iter().chain(&added) {
            match (field.purpose, field.input) {
                (Purpose::FirstAnimation, _) => document.set(path, &"idle".into()),
                (Purpose::Loops, _) => document.set(path, &true.into()),
                (Purpose::Animated(word), Input::Choice(_)) => document.set(path, &word.into()),
                _ => {}
            }
        }
    }

    /// Puts a copy of a prop just after it.
    pub fn duplicate_prop(&mut self, place: usize) -> Thing {
        let (list, name) =
            (self.form.list.path, self.free_name(self.item_name(place).trim_end_matches(char::is_numeric)));
        self.document_mut().duplicate(list, place);
        if let Some(field) = self.prop_field(place + 1, Purpose::Name).filter(|_| !name.is_empty()) {
            self.document_mut().set(&field.path, &name.into());
        }
        Thing::Prop(place + 1)
    }

    /// Takes a prop one step to the back, for a `way` of -1, or to the front.
    pub fn reorder_prop(&mut self, place: usize, way: isize) -> Thing {
        if let Some(own) = self.prop_field(place, Purpose::Order) {
            let at = |place| {
                self.prop_field(place, Purpose::Order).map(|bound| bound.pair(self.document()).x * way as f64)
            };
            let now = at(place).unwrap_or_default();
            let others = (0..self.prop_count()).filter(|&other| other != place).filter_map(at);
            let next = others.filter(|&other| other >= now).reduce(f64::min);
            own.set_pair(self.document_mut(), DVec2::splat((next.unwrap_or(now + 99.0) + 1.0) * way as f64));
        } else if let Some(other) = place.checked_add_signed(way).filter(|&other| other < self.prop_count()) {
            let list = self.form.list.path;
            self.document_mut().swap(list, place.min(other));
            return Thing::Prop(other);
        }
        Thing::Prop(place)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use funkin_assets::{File, Mod};
    use funkin_core::dialect::Kind;
    use funkin_play::Library;

    use super::*;

    fn session(files: &[(&'static str, &'static str)]) -> Session {
        let mut library = Library::default();
        library.mount(Mod::new("mod", files.iter().map(|&(name, text)| File::in_memory(name, text))));
        Session::open(Arc::new(library), Kind::Stage, "yard", None).unwrap()
    }

    #[test]
    fn the_mod_that_is_named_first_is_edited() {
        let mut library = Library::default();
        for name in ["lower", "upper"] {
            library.mount(Mod::new(name, [File::in_memory("stages/yard.json", r#"{"defaultZoom": 1}"#)]));
        }
        let lower = library.mods().all().find(|package| package.id() == "lower").unwrap().clone();
        let library = Arc::new(library);
        for (first, expected) in [(vec![], "upper"), (vec![lower], "lower")] {
            let session = Session::open_from(library.clone(), &first, Kind::Stage, "yard", None).unwrap();
            assert_eq!(session.drafts[0].package().id(), expected);
        }
    }

    #[test]
    #[cfg(feature = "lua")]
    fn a_scripts_sprite_is_dragged_by_its_numbers_and_that_is_undone() {
        let script = "function onCreate()\n\tmakeLuaSprite('fog', nil, 5, -6)\n\tmakeGraphic('fog', 4, 4)\n\taddLuaSprite('fog')\nend";
        let mut session =
            session(&[("stages/yard.json", "{\"defaultZoom\": 1}"), ("stages/yard.lua", script)]);
        let [fog] = &session.things()[..] else { panic!("{:?}", session.things()) };
        session.take_hold(fog, &Plugins::default()).unwrap().drag(&mut session, Vec2::new(10.0, 16.0));
        assert_eq!(session.drafts[1].document.text(), script.replace("5, -6", "15, 10"));
        session.drafts.undo();
        assert_eq!(session.drafts[1].document.text(), script);
    }

    #[test]
    fn a_copy_of_a_prop_has_all_that_it_has_under_another_name() {
        let xml = "<stage>\n\t<sprite name=\"a\" own='1'><anim/></sprite>\n\t<dad/>\n</stage>";
        let json = "{\"defaultZoom\": 1, \"objects\": [{\"name\": \"a\", \"own\": 1.50}]}";
        for (file, old, new) in [
            (("data/stages/yard.xml", xml), "<dad", "<sprite name=\"a2\" own='1'><anim/></sprite>\n\t<dad"),
            (("stages/yard.json", json), "}]", "},{\"name\":\"a2\",\"own\":1.50}]"),
        ] {
            let mut session = session(&[file]);
            assert_eq!(session.duplicate_prop(0), Thing::Prop(1));
            let bare = |text: &str| text.replace([' ', '\n'], "");
            assert_eq!(bare(session.document().text()), bare(&file.1.replace(old, new)));
        }
    }
}
