use std::fs;
use std::time::Instant;

use tempfile::TempDir;

use super::ReadAhead;
use crate::{File, Images, Mod, Mods, View};

const SCRIPT: &str = "scripts/a.lua";

/// A mod whose script, which has just been read, is `code`.
fn started(code: &str, others: &[(&str, &[u8])]) -> (TempDir, View, ReadAhead) {
    let folder = TempDir::new().unwrap();
    let write = |&(name, content): &(&str, &[u8])| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        File::on_disk(name, path)
    };
    let files: Vec<_> = others.iter().chain([&(SCRIPT, code.as_bytes())]).map(write).collect();
    let (view, since) = (Mods::new(Mod::new("test", files)).view(), Instant::now());
    view.file(SCRIPT).unwrap().text().unwrap();
    let mut ahead = ReadAhead::start(&view, since, [SCRIPT]);
    ahead.wait();
    (folder, view, ahead)
}

/// Which of some text files a script's tick has to wait for.
fn late(code: &str, files: &[(&str, &str)]) -> Vec<String> {
    let files: Vec<_> = files.iter().map(|(path, text)| (*path, text.as_bytes())).collect();
    let (_folder, view, ahead) = started(code, &files);
    let _serving = ahead.serve();
    for (path, content) in &files {
        assert_eq!(view.file(path).unwrap().bytes().unwrap(), *content);
    }
    ahead.take_late().iter().map(|file| file.name().to_owned()).collect()
}

#[test]
fn a_file_is_read_ahead_by_any_piece_of_its_path() {
    let code = "-- don't\nsprite('city/Sky') sound('hit' .. n) icon(\"mom\") load(\"cards/${song}\")";
    let files =
        ["images/city/sky.xml", "data/hit2.txt", "data/icon-mom.json", "data/cards/x.txt", "data/y.txt"];
    assert_eq!(late(code, &files.map(|path| (path, "text"))), ["data/y.txt"]);
}

#[test]
fn what_a_named_file_names_is_read_too_but_not_an_atlass_frames() {
    let files = [
        ("characters/mom.json", r#"{"image": "people/mother"}"#),
        ("images/people/mother.xml", r#"<SubTexture name="idle"/>"#),
        ("data/idle.txt", ""),
    ];
    assert_eq!(late("change('mom')", &files), ["data/idle.txt"]);
}

#[test]
fn a_file_that_no_text_names_is_waited_for_once() {
    assert_eq!(late("", &[("data/y.txt", "y"), ("data/y.txt", "y")]), ["data/y.txt"]);
}

#[test]
fn an_images_size_and_its_fault_need_no_disk() {
    let mut png = Vec::new();
    png::Encoder::new(&mut png, 3000, 2000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0; 99_000])
        .unwrap();
    let (folder, view, ahead) =
        started("'sky' 'sea'", &[("images/sky.png", &png), ("images/sea.png", b"GIF89a")]);
    drop(folder);
    let _serving = ahead.serve();
    let [sky, sea] =
        ["images/sky.png", "images/sea.png"].map(|path| Images::default().add(view.file(path).unwrap()));
    assert_eq!(sky.unwrap().size.to_array(), [3000, 2000]);
    assert!(sea.unwrap_err().message.contains("it is a GIF"));
}

#[test]
fn reading_ahead_is_no_use_of_a_file_and_is_seen_only_while_it_is_served() {
    let before = Instant::now();
    let (folder, view, ahead) = started("'notes'", &[("data/notes.txt", b"old")]);
    let file = view.file("data/notes.txt").unwrap();
    assert!(!file.was_read_since(before));
    fs::write(folder.path().join(file.name()), "new").unwrap();
    let serving = ahead.serve();
    assert_eq!(file.bytes().unwrap(), b"old");
    assert!(file.was_read_since(before));
    drop(serving);
    assert_eq!(file.bytes().unwrap(), b"new");
}
