//! Videos. Picture `n` of `steps.mp4` is shown from `n` tenths of a second, and has the luma 40 + 8n
//! and the chromas 100 and 160, in BT.709's limited range.

use funkin_assets::video::Video;
use funkin_core::time::Millis;

use super::*;

fn color_of(number: u8) -> [u8; 3] {
    let luma = (24.0 + 8.0 * f32::from(number)) * 255.0 / 219.0;
    let (blue, red) = (-28.0 * 255.0 / 224.0, 32.0 * 255.0 / 224.0);
    [1.5748 * red, -0.1873 * blue - 0.4681 * red, 1.8556 * blue]
        .map(|chroma: f32| (luma + chroma).round() as u8)
}

#[test]
fn a_video_shows_the_picture_of_its_time_going_forwards_or_back() {
    let mut bench = Bench::new();
    let file = File::in_memory("steps.mp4", include_bytes!("steps.mp4"));
    let image = bench.images.add_video(&Video::open(&file, &bench.report).unwrap());
    for (time, number) in [(0.0, 0), (199.0, 1), (200.0, 2), (1750.0, 17), (5000.0, 19), (950.0, 9)] {
        bench.list.clear();
        bench.list.seek_video(image.id, Millis(time));
        bench.list.push(placed(image.whole(), [0.0, 0.0], 2.0));
        let picture = bench.shot();
        picture.assert(63, 31, color_of(number));
        picture.assert(64, 31, [0; 3]);
    }
    assert_eq!(bench.report.diagnostics(), []);
}
