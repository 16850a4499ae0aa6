//! The characters of real mods.

use funkin_core::diagnostic::Severity;
use funkin_core::dialect::Kind;
use funkin_game::{Library, Setup};
use funkin_tests::corpus;

use super::*;

#[test]
fn every_character_of_the_packs_has_all_its_animations_and_can_be_seen_in_every_role() {
    let Some(corpus) = corpus() else { return };
    let mut count = 0;
    for pack in std::fs::read_dir(corpus.join("packs")).unwrap().map(Result::unwrap) {
        let mut library = Library::default();
        let packages = funkin_assets::Mod::open(&pack.path(), &Default::default()).unwrap();
        let ids: Vec<_> =
            packages.iter().flat_map(|package| package.entries(Kind::Character)).map(|it| it.id).collect();
        for package in packages {
            library.mount(package);
        }
        for (id, role) in ids.iter().flat_map(|id| Role::ALL.map(|role| (id, role))) {
            let mut choices = Choices::default();
            choices.cast[role] = Some(id.clone());
            let setup = Setup::load(&library, library.find("first-light").unwrap(), &choices).unwrap();
            let playthrough = Playthrough::new(&setup, &Run::perfect(), &Plugins::default());
            let guest = character(&playthrough, role);
            assert_eq!(&guest.id, id);
            let lost: Vec<_> =
                guest.def.animations.iter().filter(|it| !guest.sprite().has_animation(&it.name)).collect();
            assert!(lost.is_empty(), "{id}: {lost:?}");
            assert!(diagnostics(&playthrough).iter().all(|it| it.severity == Severity::Warning), "{id}");
            let from_focus = (guest.sprite().bounds().center() - guest.camera_focus()).abs();
            let on_screen = from_focus * playthrough.scene().stage.def.zoom;
            assert!(on_screen.x < 640.0 && on_screen.y < 360.0, "{id} as {role:?}");
            count += 1;
        }
    }
    assert!(count > 60, "{count}");
}
