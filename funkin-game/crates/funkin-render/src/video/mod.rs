//! Keeps the page of each video that a frame shows on the picture of its time.

mod planes;
mod stream;

use funkin_assets::Images;
use funkin_assets::video::Picture;
use funkin_core::diagnostic::{Code, Location, Report};
use funkin_core::draw::{Command, DrawList, ImageId};
use funkin_core::time::Millis;
use hashbrown::HashMap;

use self::planes::Planes;
use self::stream::Stream;
use crate::Gpu;
use crate::pipelines::Pipelines;
use crate::residency::Residency;

const MOST_PLAYING: usize = 8;
/// A video's decoder is dropped when this many frames have not shown it.
const IDLE_FRAMES: u32 = 30;
/// A smaller step back is a clock's jitter, and does not start the decoder anew.
const JITTER: Millis = Millis(50.0);

struct Playing {
    stream: Stream,
    planes: Option<Planes>,
    /// A picture that is due, and not yet on the page.
    due: Option<Picture>,
    idle_frames: u32,
}

pub(crate) struct Videos {
    gpu: Gpu,
    images: Images,
    report: Report,

    playing: HashMap<ImageId, Playing>,
}

impl Videos {
    pub(crate) fn new(gpu: &Gpu, images: Images, report: Report) -> Self {
        Self { gpu: gpu.clone(), images, report, playing: HashMap::new() }
    }

    /// Returns when the very pictures that a frame asks for are decoded.
    pub(crate) fn wait(&mut self, list: &DrawList) {
        self.advance(list, true);
    }

    /// Records the conversion of the latest pictures that are decoded.
    pub(crate) fn show(
        &mut self,
        list: &DrawList,
        residency: &Residency,
        pipelines: &Pipelines,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        self.advance(list, false);
        self.playing.retain(|_, playing| {
            playing.idle_frames += 1;
            playing.idle_frames < IDLE_FRAMES
        });
        for (&image, playing) in &mut self.playing {
            if let Some(page) = residency.video_page(image)
                && let Some(picture) = playing.due.take()
                && let Some(video) = self.images.pixels(image).as_ref().and_then(|pixels| pixels.video())
            {
                let pipeline = pipelines.video();
                let planes = playing.planes.get_or_insert_with(|| Planes::new(&self.gpu, pipeline, video));
                planes.upload(&self.gpu, &picture);
                planes.convert(pipeline, encoder, &residency.pages()[page].view);
            }
        }
    }

    fn advance(&mut self, list: &DrawList, waits: bool) {
        for command in list.commands() {
            let &Command::SeekVideo(image, time) = command else { continue };
            let start = || Some(Stream::start(self.images.pixels(image)?.video()?, time, &self.report));
            if !self.playing.contains_key(&image) {
                if self.playing.len() == MOST_PLAYING {
                    let message = format!("{MOST_PLAYING} videos can play at once; the rest stand still");
                    self.report.add(Location::default().warning(Code::TooLarge, message));
                } else if let Some(stream) = start() {
                    self.playing.insert(image, Playing { stream, planes: None, due: None, idle_frames: 0 });
                }
            }
            let Some(playing) = self.playing.get_mut(&image) else { continue };
            if time < playing.stream.time() - JITTER
                && let Some(stream) = start()
            {
                playing.stream = stream;
            }
            playing.idle_frames = 0;
            if let Some(picture) = playing.stream.advance(time, waits) {
                playing.due = Some(picture);
            }
        }
    }
}
