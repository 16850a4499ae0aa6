use std::fs;
use std::path::Path;
use std::time::Instant;

use funkin_core::color::Color;
use funkin_core::diagnostic::{Location, Report};
use funkin_core::time::Millis;
use glam::UVec2;
use tempfile::TempDir;

use super::ReadAhead;
use crate::sheet::Description;
use crate::sound::{Envelope, Spectrum};
use crate::{Assets, File, Images, Mod, View};

const SCRIPT: &str = "scripts/a.lua";
const STEM: &str = "songs/a/Inst.ogg";
const FONT: &str = "fonts/hud.ttf";

/// Writes a mod's files into a folder.
fn written(folder: &Path, files: &[(&str, &[u8])]) -> Mod {
    let write = |&(name, content): &(&str, &[u8])| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        File::on_disk(name, path)
    };
    Mod::new("test", files.iter().map(write))
}

/// A mod whose script, which has just been read, is `code`. The `others` lie in a mod below it.
fn started_with(code: &str, own: &[(&str, &[u8])], others: &[(&str, &[u8])]) -> (TempDir, View, ReadAhead) {
    let folder = TempDir::new().unwrap();
    let own = [own, &[(SCRIPT, code.as_bytes())]].concat();
    let (view, since) =
        (View::new([&own, others].map(|files| written(folder.path(), files).into())), Instant::now());
    for file in [SCRIPT, STEM, FONT].into_iter().filter_map(|path| view.file(path)) {
        file.bytes().unwrap();
    }
    let mut ahead = ReadAhead::start(&view, since, [SCRIPT]);
    ahead.wait();
    (folder, view, ahead)
}

fn started(code: &str, others: &[(&str, &[u8])]) -> (TempDir, View, ReadAhead) {
    started_with(code, &[], others)
}

fn names_of_late(ahead: &ReadAhead) -> Vec<String> {
    ahead.take_late().iter().map(|file| file.name().to_owned()).collect()
}

/// Which of some text files a script's tick has to wait for.
fn late(code: &str, files: &[(&str, &str)]) -> Vec<String> {
    let files: Vec<_> = files.iter().map(|(path, text)| (*path, text.as_bytes())).collect();
    let (_folder, view, ahead) = started(code, &files);
    let _serving = ahead.serve();
    for (path, content) in &files {
        assert_eq!(view.file(path).unwrap().bytes().unwrap(), *content);
    }
    names_of_late(&ahead)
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
fn another_mods_file_that_no_text_names_is_waited_for_once() {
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

#[test]
fn an_atlas_is_parsed_ahead_with_its_faults() {
    let atlas = br#"<TextureAtlas><SubTexture name="a" x="0" y="0" width="1" height="1"/><SubTexture/></TextureAtlas>"#;
    let (_folder, view, ahead) = started("'sky'", &[("Images/sky.xml", atlas)]);
    let (file, reports) = (view.file("Images/sky.xml").unwrap(), [Report::default(), Report::default()]);
    let _serving = ahead.serve();
    for (report, waits) in reports.iter().zip([0, 1]) {
        file.parsed(report, Description::read).unwrap();
        assert_eq!(ahead.take_late().len(), waits, "what was parsed is handed over once");
    }
    assert_eq!(reports[0].diagnostics().len(), 1);
    assert_eq!(reports[0].diagnostics(), reports[1].diagnostics());
}

#[test]
fn a_shader_is_translated_ahead_if_it_is_named() {
    let files: [(&str, &[u8]); 3] = [
        ("shaders/glow.frag", b"#import <tint.glsl>\nvoid main() { gl_FragColor = TINT; }"),
        ("shaders/tint.glsl", b"#define TINT vec4(1.0)"),
        ("shaders/dim.frag", b"void main() { gl_FragColor = vec4(0.5); }"),
    ];
    let (_folder, view, ahead) = started("'glow'", &files);
    let assets = Assets::new(view, Report::default());
    let _serving = ahead.serve();
    for name in ["Glow", "glow", "dim"] {
        assets.shader(name, &Location::default()).unwrap();
    }
    assert_eq!(names_of_late(&ahead), ["shaders/dim.frag"]);
}

#[test]
fn the_scripts_own_mod_is_read_whether_or_not_it_is_named() {
    let files: [(&str, &[u8]); 2] = [("data/y.txt", b"y"), ("images/z.xml", b"<TextureAtlas/>")];
    let (folder, view, ahead) = started_with("", &files, &[]);
    drop(folder);
    let _serving = ahead.serve();
    for (path, content) in files {
        assert_eq!(view.file(path).unwrap().bytes().unwrap(), content);
    }
}

#[test]
fn icons_and_named_images_are_decoded_for_a_script_that_reads_pixels() {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, 2, 1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&[1, 2, 3, 4, 5, 6]).unwrap();
    let paths = ["images/Sky.png", "images/icons/icon-mom.png", "images/sea.png"];
    for (code, late) in [("sprite('sky') getPixelColor()", &paths[2..]), ("sprite('sky')", &paths)] {
        let (_folder, view, ahead) = started_with(code, &paths.map(|path| (path, &*png)), &[]);
        let (_serving, images) = (ahead.serve(), Images::default());
        for path in paths {
            let pixels = images.pixels(images.add(view.file(path).unwrap()).unwrap().id).unwrap();
            assert_eq!(pixels.bitmap().unwrap().pixel(UVec2::X), Some(Color::rgb(0x040506)));
        }
        assert_eq!(names_of_late(&ahead), late, "{code}");
    }
}

#[test]
fn the_songs_stems_are_analysed_for_a_script_that_measures_sound_with_the_same_results() {
    const OTHER: &str = "songs/b/Inst.ogg";
    let sweep: &[u8] = include_bytes!("../sound/fixtures/sweep.ogg");
    let measure = |file: &File| {
        let (mut spectrum, mut envelope) = (Spectrum::new(file.clone()), Envelope::new(file));
        [9000, 0, 17, 4000, 900, 13_595, 13_604, 13_620, 20_000].map(|at| {
            let levels = spectrum.levels(Millis(at as f64), Spectrum::USUAL_RANGE);
            (levels, envelope.distance_to(at), envelope.peak(at..at + 17))
        })
    };
    let expected = measure(&File::in_memory("sweep.ogg", sweep));
    assert!(expected[0].0.iter().any(|&level| level > 0.0) && expected[0].2 > 0.0);
    for (code, late) in [("new AudioAnalyzer(music)", &[OTHER][..]), ("", &[STEM, OTHER])] {
        let (_folder, view, ahead) = started_with(code, &[(STEM, sweep), (OTHER, sweep)], &[]);
        let _serving = ahead.serve();
        for path in [STEM, OTHER] {
            assert_eq!(measure(view.file(path).unwrap()), expected);
        }
        assert_eq!(names_of_late(&ahead), late, "{code}");
    }
}

#[test]
fn large_files_leave_room_for_small_ones() {
    let (large, small) = (vec![b' '; 1 << 20], vec![b' '; 1 << 10]);
    let paths: Vec<_> = (0..20).map(|number| format!("images/{number:02}.txt")).collect();
    let mut files: Vec<_> = paths.iter().map(|path| (path.as_str(), &*large)).collect();
    files.push(("data/last.txt", &small));
    let (_folder, view, ahead) = started_with("", &files, &[]);
    let _serving = ahead.serve();
    for (path, _) in files {
        view.file(path).unwrap().bytes().unwrap();
    }
    let late = names_of_late(&ahead);
    assert!(late.len() == 14 && late.iter().all(|path| paths.contains(path)), "{late:?}");
}

#[test]
fn a_font_that_the_song_has_loaded_is_kept_for_its_scripts() {
    assert_eq!(late("", &[(FONT, &" ".repeat(1 << 20))]), [""; 0]);
}
