//! The pipelines of mods' shaders, which are built on another thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use funkin_assets::shader::{self, STACK_BYTES};
use funkin_core::diagnostic::{Code, Report};
use funkin_core::draw::{Blend, DrawList, Program};
use hashbrown::HashMap;
use wgpu::naga::ShaderStage;

use crate::Gpu;
use crate::batch::{self, Compose};
use crate::pipelines;

/// Where programs are sent to be built, and where they come back.
type Worker = (Sender<(Key, Arc<Program>)>, Receiver<Built>);

/// A shader is switched off after this many frames in a row that the GPU was this slow to draw.
const SLOW_FRAMES: u32 = 8;
const SLOW_FRAME: Duration = Duration::from_millis(250);

/// A program's address, and the blend mode that is built into the pipeline.
type Key = (usize, Blend);
type Built = (Key, Result<wgpu::RenderPipeline, String>);

struct Entry {
    /// Holding it keeps its address from being used again.
    program: Arc<Program>,
    /// None while it is being built, and if it has failed or been switched off.
    pipeline: Option<wgpu::RenderPipeline>,
}

pub(crate) struct Programs {
    gpu: Gpu,
    layout: wgpu::PipelineLayout,
    loaded: shader::Programs,
    /// How many of the loaded programs have been asked for.
    known: usize,
    report: Report,
    entries: HashMap<Key, Entry>,
    /// Started when the first pipeline is wanted.
    worker: Option<Worker>,
    thread: Option<JoinHandle<()>>,
    building: usize,
    last_frame: Option<Instant>,
    slow_frames: u32,
}

impl Programs {
    pub(crate) fn new(
        gpu: &Gpu,
        layout: &wgpu::PipelineLayout,
        loaded: shader::Programs,
        report: Report,
    ) -> Self {
        Self {
            gpu: gpu.clone(),
            layout: layout.clone(),
            loaded,
            known: 0,
            report,
            entries: HashMap::new(),
            worker: None,
            thread: None,
            building: 0,
            last_frame: None,
            slow_frames: 0,
        }
    }

    /// Starts building for the programs that have been loaded since the last call, and takes what is built.
    pub(crate) fn update(&mut self) {
        for program in self.loaded.since(self.known) {
            self.known += 1;
            self.pipeline(&program, Blend::Normal);
        }
        while let Some(built) = self.worker.as_ref().and_then(|(_, results)| results.try_recv().ok()) {
            self.accept(built);
        }
    }

    /// The pipeline of a program, if it is ready. Otherwise it is asked for.
    pub(crate) fn pipeline(&mut self, program: &Arc<Program>, blend: Blend) -> Option<wgpu::RenderPipeline> {
        let blend = if batch::reads_backdrop(blend) { Blend::Normal } else { blend };
        let key = (Arc::as_ptr(program).addr(), blend);
        if let Some(entry) = self.entries.get(&key) {
            return entry.pipeline.clone();
        }
        self.entries.insert(key, Entry { program: program.clone(), pipeline: None });
        self.building += 1;
        if self.worker.is_none() {
            self.worker = self.start_worker();
        }
        if self.worker.as_ref().is_none_or(|(jobs, _)| jobs.send((key, program.clone())).is_err()) {
            self.accept((key, Err("no thread can be started for it".into())));
        }
        None
    }

    fn start_worker(&mut self) -> Option<Worker> {
        let ((jobs, queue), (done, results)) = (mpsc::channel::<(Key, Arc<Program>)>(), mpsc::channel());
        let (gpu, layout) = (self.gpu.clone(), self.layout.clone());
        let work = move || {
            for (key, program) in queue {
                let build = std::panic::AssertUnwindSafe(|| build(&gpu, &layout, &program, key.1));
                let built =
                    std::panic::catch_unwind(build).unwrap_or_else(|_| Err("its compiler has failed".into()));
                if done.send((key, built)).is_err() {
                    break;
                }
            }
        };
        self.thread =
            Some(thread::Builder::new().name("shaders".into()).stack_size(STACK_BYTES).spawn(work).ok()?);
        Some((jobs, results))
    }

    fn accept(&mut self, (key, built): Built) {
        self.building -= 1;
        let Some(entry) = self.entries.get_mut(&key) else { return };
        match built {
            Ok(pipeline) => entry.pipeline = Some(pipeline),
            Err(cause) => {
                let message = format!("the graphics card refuses the shader, which is left out: {cause}");
                self.report.add(entry.program.location.warning(Code::BadShader, message));
            }
        }
    }

    pub(crate) fn is_building(&self) -> bool {
        self.building > 0
    }

    /// Returns when all that was asked for is built, or at the deadline.
    pub(crate) fn wait_until(&mut self, deadline: Option<Instant>) {
        self.update();
        while let Some((_, results)) = self.worker.as_ref().filter(|_| self.is_building()) {
            let left =
                deadline.map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()));
            let Ok(built) = results.recv_timeout(left) else { return };
            self.accept(built);
        }
    }

    /// Notes that a frame is drawn, and switches the longest of its shaders off if the GPU cannot keep up.
    pub(crate) fn watch(&mut self, list: &DrawList) {
        let is_running = |program: &&Arc<Program>| {
            self.entries
                .values()
                .any(|entry| Arc::ptr_eq(&entry.program, program) && entry.pipeline.is_some())
        };
        if self.entries.is_empty() || list.effects().next().is_none() {
            return;
        }
        // A hidden window is drawn seldom too, but leaves the GPU idle.
        let is_slow = self.last_frame.replace(Instant::now()).is_some_and(|last| last.elapsed() > SLOW_FRAME)
            && self.gpu.device.poll(wgpu::PollType::Poll).is_ok_and(|status| !status.is_queue_empty());
        self.slow_frames = if is_slow { self.slow_frames + 1 } else { 0 };
        if self.slow_frames < SLOW_FRAMES {
            return;
        }
        self.slow_frames = 0;
        let running = list.effects().map(|effect| &effect.program).filter(is_running);
        let Some(longest) = running.max_by_key(|program| program.fragment.len()) else { return };
        for entry in self.entries.values_mut().filter(|entry| Arc::ptr_eq(&entry.program, longest)) {
            entry.pipeline = None;
        }
        let message = "the shader is too slow for this graphics card, and has been switched off";
        self.report.add(longest.location.warning(Code::BadShader, message));
    }
}

impl Drop for Programs {
    /// The worker holds the device, and a driver crashes if it lets go of that while the process ends.
    fn drop(&mut self) {
        self.worker = None;
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

fn build(
    gpu: &Gpu,
    layout: &wgpu::PipelineLayout,
    program: &Program,
    blend: Blend,
) -> Result<wgpu::RenderPipeline, String> {
    use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
    let device = &gpu.device;
    let scopes = [Validation, Internal, OutOfMemory].map(|filter| device.push_error_scope(filter));
    let module = |code: &str, stage| {
        let source = wgpu::ShaderSource::Glsl { shader: code.into(), stage, defines: &[] };
        device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(&program.name), source })
    };
    let (vertex, fragment) =
        (module(&program.vertex, ShaderStage::Vertex), module(&program.fragment, ShaderStage::Fragment));
    let stages = [(&vertex, "main"), (&fragment, "main")];
    let pipeline = pipelines::build(gpu, Some(layout), stages, &[], Compose::Blend(blend));
    let errors: Vec<_> =
        scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
    match errors.first() {
        Some(error) => Err(error.to_string().split_whitespace().collect::<Vec<_>>().join(" ")),
        None => Ok(pipeline),
    }
}
