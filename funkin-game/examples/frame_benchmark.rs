//! Plays a song and draws 60 frames for each of its seconds, with no window and as fast as the GPU goes.
//!
//! ```text
//! cargo run --release -p funkin-game --example frame_benchmark -- first-light 30 [MOD]...
//! ```

use std::error::Error;
use std::time::{Duration, Instant};

use funkin_core::draw::DrawList;
use funkin_core::time::TICK;
use funkin_game::{Choices, Library, Playthrough, Plugins, Run, Setup};
use funkin_render::{FORMAT, Gpu, Renderer};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [song, seconds, mods @ ..] = arguments.as_slice() else {
        return Err("usage: frame_benchmark SONG SECONDS [MOD]...".into());
    };
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
    let screen = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: 1280, height: 720, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: FORMAT,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    });

    let library = Library::open(mods, &Default::default())?;
    let setup = Setup::load(&library, library.find(song)?, &Choices::default())?;
    let mut playthrough = Playthrough::new(&setup, &Run::perfect(), &Plugins::default());
    let mut renderer = Renderer::new(&Gpu::new(device.clone(), queue.clone()));
    renderer.set_images(setup.assets.images().clone(), setup.assets.report().clone());
    renderer.build_pipelines();
    renderer.preload(playthrough.scene_mut().take_regions());
    renderer.wait();

    let (mut list, mut frames) = (DrawList::default(), Vec::new());
    for _ in 0..seconds.parse::<u32>()?.max(1) * 60 {
        let (began, now) = (Instant::now(), playthrough.time() + TICK);
        playthrough.advance_to(now);
        drop(playthrough.take_cues());
        list.clear();
        playthrough.draw(now, &mut list);
        let listed = began.elapsed();
        let mut encoder = device.create_command_encoder(&Default::default());
        renderer.draw(&list, &mut encoder, &screen);
        queue.submit([encoder.finish()]);
        let submitted = began.elapsed();
        device.poll(wgpu::PollType::wait_indefinitely())?;
        frames.push([listed, submitted, began.elapsed()]);
        // Frames this quick would outrun the workers, and leave out what a player gets to see.
        renderer.preload(playthrough.scene_mut().take_preloads());
        renderer.wait();
    }

    println!("{song} on {}, median and 99th percentile:", adapter.get_info().name);
    for (step, name) in ["listed", "submitted", "drawn"].into_iter().enumerate() {
        let mut times: Vec<Duration> = frames.iter().map(|frame| frame[step]).collect();
        times.sort();
        println!("{name} after {:.2?}, {:.2?}", times[times.len() / 2], times[times.len() * 99 / 100]);
    }
    Ok(())
}
