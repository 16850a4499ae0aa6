//! Nothing in a mod reaches outside it, or exhausts memory.

use super::*;

#[test]
fn a_path_that_climbs_out_of_a_zip_is_left_out() {
    let disk = Disk::with(&["secret.txt"]);
    disk.zip("m.zip", &["pack.json", "../secret.txt", "images\\..\\..\\secret.txt"]);
    let package = disk.open("m.zip").remove(0);
    assert_eq!((package.files().count(), package.problems.len()), (1, 2));
    assert!(!package.exists("../secret.txt"));
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_inside_its_own_mod() {
    let disk = Disk::with(&["secret/a.png", "all/a/images/own.png", "all/b/images/other.png"]);
    for (name, target) in [
        ("alias.png", "all/a/images/own.png"),
        ("out.png", "secret/a.png"),
        ("sibling.png", "all/b/images/other.png"),
        ("folder", "secret"),
        ("circle", "all/a"),
    ] {
        std::os::unix::fs::symlink(disk.path(target), disk.path("all/a/images").join(name)).unwrap();
    }
    let package = disk.open("all").into_iter().find(|package| package.id() == "a").unwrap();
    assert_eq!(package.files().map(File::name).collect::<Vec<_>>(), ["images/alias.png", "images/own.png"]);
    assert_eq!(package.problems.len(), 4);
}

#[cfg(unix)]
#[test]
fn only_the_players_own_link_to_a_mod_is_followed() {
    let disk = Disk::with(&["work/kit/pack.json", "mods/readme.txt"]);
    std::os::unix::fs::symlink(disk.path("work/kit"), disk.path("mods/kit")).unwrap();
    assert_eq!(disk.mods(&[]).all().count(), 2);
    assert!(disk.open("mods")[0].failure().is_some());
}

/// A zip of one small file that claims to unpack to `size` bytes.
fn zip_claiming(size: u32) -> Disk {
    const SIZE_IN_CENTRAL_HEADER: usize = 24;
    let disk = Disk::with(&[]);
    disk.zip("m.zip", &["images/a.png"]);
    let mut bytes = fs::read(disk.path("m.zip")).unwrap();
    let header = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    bytes[header + SIZE_IN_CENTRAL_HEADER..][..4].copy_from_slice(&size.to_le_bytes());
    fs::write(disk.path("m.zip"), bytes).unwrap();
    disk
}

#[test]
fn a_zip_or_a_file_that_expands_beyond_reason_is_refused_unread() {
    let refusal = Mod::open(&zip_claiming(3 << 30).path("m.zip"), &Report::default()).unwrap_err();
    assert!(refusal.message.contains("3072 MiB"), "{refusal}");

    let disk = zip_claiming(200 << 20);
    let refusal = disk.open("m.zip")[0].file("images/a.png").unwrap().bytes().unwrap_err();
    assert!(refusal.message.contains("200 MiB"), "{refusal}");
}

#[test]
fn a_file_of_another_size_than_it_claims_is_damaged() {
    for size in [4, 4000] {
        let disk = zip_claiming(size);
        let refusal = disk.open("m.zip")[0].file("images/a.png").unwrap().bytes().unwrap_err();
        assert!(refusal.message.contains("damaged"), "{refusal}");
    }
}

#[test]
fn folders_nested_without_end_are_no_mod() {
    let disk = Disk::with(&[]);
    disk.zip("m.zip", &[&format!("{}pack.json", "a/".repeat(20_000))]);
    assert!(disk.open("m.zip")[0].failure().is_some());
}
