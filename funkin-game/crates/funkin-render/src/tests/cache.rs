use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::Cache;

const SIZE: UVec2 = uvec2(600, 300);

/// With a clear, a flat and a patterned third.
fn art(shift: u32) -> impl Fn(u32, u32) -> [u8; 4] + Copy {
    move |x, y| [CLEAR, GREEN, pattern(x + shift, y)][x as usize / 200]
}

/// Draws the halves of a picture with a new renderer, one of them a rare region, and checks them.
fn show(cache: &Cache, shift: u32) {
    let mut bench = Bench::new();
    bench.renderer.set_cache(Some(cache.clone()));
    bench.renderer.set_images(bench.images.clone(), bench.report.clone());
    let image = bench.file(SIZE, art(shift));
    let halves = [0, 150].map(|y| image.region(uvec2(0, y), uvec2(600, 150)));
    bench.renderer.preload_sparingly(halves, &|region| *region == halves[1]);
    for half in halves {
        bench.list.push(placed(half, half.corner.as_vec2().into(), 1.0));
    }
    bench.shot().assert_area(SIZE, art(shift));
    assert_eq!(bench.report.diagnostics(), []);
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn an_image_is_taken_from_the_cache_until_it_changes() {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::new(folder.path(), u64::MAX);
    show(&cache, 0);
    // An entry that was written again would be another file, and would part from this link.
    let (entry, link) = (entries(folder.path()).remove(0), folder.path().join("link"));
    fs::hard_link(&entry, &link).unwrap();
    fs::File::options().write(true).open(&entry).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    show(&cache, 0);
    assert!(link.metadata().unwrap().modified().unwrap() > std::time::UNIX_EPOCH);
    show(&cache, 1);
    assert_eq!(entries(folder.path()).len(), 3);
}

#[test]
fn a_damaged_entry_is_written_anew() {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::new(folder.path(), u64::MAX);
    show(&cache, 0);
    let entry = entries(folder.path()).remove(0);
    let whole = fs::read(&entry).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for damaged in [&flipped[..], &whole[..whole.len() / 2], &[]] {
        fs::write(&entry, damaged).unwrap();
        show(&cache, 0);
        assert!(fs::read(&entry).unwrap() == whole);
    }
}

#[test]
fn a_cache_that_cannot_be_written_changes_nothing() {
    let file = tempfile::NamedTempFile::new().unwrap();
    show(&Cache::new(file.path().join("tiles"), u64::MAX), 0);
}

#[test]
fn a_full_cache_deletes_its_oldest_entry_and_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    show(&Cache::new(folder.path(), u64::MAX), 0);
    let (first, other) = (entries(folder.path()).remove(0), folder.path().join("notes.txt"));
    fs::write(&other, "mine").unwrap();
    show(&Cache::new(folder.path(), first.metadata().unwrap().len() * 3 / 2), 1);
    assert_eq!((first.exists(), other.exists(), entries(folder.path()).len()), (false, true, 2));
}
