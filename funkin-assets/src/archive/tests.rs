//! The fixtures hold `kit/stages/alley.json`. 7-Zip packed the zips and the 7z files, and the RARs are stored.

use std::io::Write;
use std::path::PathBuf;

use ::zip::write::SimpleFileOptions;
use funkin_core::diagnostic::Report;
use tempfile::TempDir;

use super::unpack::storable;
use super::*;
use crate::Mod;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/archive/fixtures").join(name)
}

fn unpack(source: &Path) -> io::Result<TempDir> {
    let target = TempDir::new().unwrap();
    Unpacker::new(&Progress::default()).unpack(source, &target.path().join("in")).map(|()| target)
}

fn is_the_stage(bytes: &[u8]) -> bool {
    serde_json::from_slice::<serde_json::Value>(bytes).unwrap() == serde_json::json!({"defaultZoom": 0.7})
}

fn stored_zip(path: &Path, name: &str) {
    let mut zip = ::zip::ZipWriter::new(fs::File::create(path).unwrap());
    zip.start_file(name, SimpleFileOptions::default().compression_method(::zip::CompressionMethod::Stored))
        .unwrap();
    zip.write_all(br#"{"defaultZoom": 0.7}"#).unwrap();
    zip.finish().unwrap();
}

#[test]
fn a_zip_of_any_common_method_is_read_in_place() {
    for name in ["deflate64.zip", "bzip2.zip", "lzma.zip", "ppmd.zip"] {
        let mods = Mod::open(&fixture(name), &Report::default()).unwrap();
        assert!(is_the_stage(&mods[0].file("stages/alley.json").unwrap().bytes().unwrap()), "{name}");
    }
}

#[test]
fn each_format_is_unpacked_whatever_it_is_called_and_without_its_links() {
    for name in ["kit.7z", "kit.rar", "lzma.zip"] {
        let folder = TempDir::new().unwrap();
        let misnamed = folder.path().join("download.zip");
        fs::copy(fixture(name), &misnamed).unwrap();
        let target = unpack(&misnamed).unwrap();
        let stages = target.path().join("in/kit/stages");
        assert!(is_the_stage(&fs::read(stages.join("alley.json")).unwrap()), "{name}");
        assert_eq!(fs::read_dir(stages).unwrap().count(), 1, "{name}");
    }
}

#[test]
fn an_archive_that_cannot_be_read_in_place_is_called_what_it_is() {
    for (name, words) in [("kit.7z", "it is a 7z archive"), ("kit.rar", "it is a RAR archive")] {
        let refusal = Mod::open(&fixture(name), &Report::default()).unwrap_err();
        assert!(refusal.message.contains(words), "{refusal}");
    }
}

#[test]
fn one_changed_byte_in_a_zip_is_noticed() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("m.zip");
    stored_zip(&path, "stages/alley.json");
    let mut bytes = fs::read(&path).unwrap();
    let digit = bytes.windows(3).position(|window| window == b"0.7").unwrap();
    bytes[digit] = b'9';
    fs::write(&path, bytes).unwrap();
    let mods = Mod::open(&path, &Report::default()).unwrap();
    assert!(mods[0].file("stages/alley.json").unwrap().bytes().unwrap_err().message.contains("damaged"));
    let copied = Unpacker::new(&Progress::default()).copy_zip(&path, &folder.path().join("copy.zip"));
    assert!(copied.unwrap_err().to_string().contains("damaged"));
}

#[test]
fn no_damage_unpacks_to_another_file() {
    let folder = TempDir::new().unwrap();
    for name in ["kit.7z", "kit.rar", "deflate64.zip"] {
        let whole = fs::read(fixture(name)).unwrap();
        for at in (0..whole.len()).step_by(3) {
            let mut changed = whole.clone();
            changed[at] ^= 0x55;
            for damaged in [&changed, &whole[..at]] {
                fs::write(folder.path().join(name), damaged).unwrap();
                let Ok(target) = unpack(&folder.path().join(name)) else { continue };
                if let Ok(bytes) = fs::read(target.path().join("in/kit/stages/alley.json")) {
                    assert!(is_the_stage(&bytes), "{name} at {at}");
                }
            }
        }
    }
}

#[test]
fn a_password_or_a_path_that_climbs_out_is_refused() {
    let folder = TempDir::new().unwrap();
    stored_zip(&folder.path().join("m.zip"), "a/../../secret.txt");
    for (path, words) in [
        (fixture("password.7z"), "password"),
        (fixture("climbing.rar"), "leads outside"),
        (folder.path().join("m.zip"), "leads outside"),
    ] {
        let refusal = unpack(&path).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn archives_inside_one_another_share_one_limit() {
    let mut unpacker = Unpacker::new(&Progress::default());
    assert!(unpacker.expect(1, 700 << 20).is_ok());
    assert!(unpacker.expect(1, 700 << 20).unwrap_err().to_string().contains("1400 MiB"));
}

#[test]
fn progress_reaches_the_end_unless_it_is_cancelled() {
    for name in ["kit.rar", "lzma.zip"] {
        let (folder, progress) = (TempDir::new().unwrap(), Progress::default());
        Unpacker::new(&progress).unpack(&fixture(name), folder.path()).unwrap();
        assert_eq!(progress.fraction(), 1.0);
        progress.cancel();
        assert!(Unpacker::new(&progress).unpack(&fixture(name), folder.path()).is_err());
    }
}

#[test]
fn no_name_means_a_drive_or_a_device_on_windows() {
    let names = ["C:", "a.png:stream", "CON", "aux.json", "com1.png", "compass.png", "what?", "end."];
    assert_eq!(
        names.map(|name| storable(name, true)),
        ["C_", "a.png_stream", "_CON", "_aux.json", "_com1.png", "compass.png", "what_", "end._"]
    );
    assert_eq!(names.map(|name| storable(name, false)), names);
}
