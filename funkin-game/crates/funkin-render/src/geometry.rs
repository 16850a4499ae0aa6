//! The vertex buffers of a frame.
//!
//! Plain rectangles, which are nearly all, go as four small vertices each. A driver that runs vertex
//! shaders on the CPU starts anew for each instance. The rest go as instances.

use std::mem;
use std::ops::Range;

use bytemuck::Pod;
use wgpu::BufferUsages;

use crate::Gpu;
use crate::batch::{Corner, Instance};
use crate::frame::{Batch, Extra, Frame};

const FIRST_BYTES: u64 = 64 << 10;
/// The two triangles of a rectangle, from its four corners.
const TRIANGLES: [u32; 6] = [0, 1, 2, 2, 1, 3];

/// A list, and the buffer that it is sent to.
struct Stream<T> {
    items: Vec<T>,
    buffer: wgpu::Buffer,
}

fn buffer(gpu: &Gpu, size: u64, usage: BufferUsages) -> wgpu::Buffer {
    gpu.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}

impl<T: Pod> Stream<T> {
    fn new(gpu: &Gpu, usage: BufferUsages) -> Self {
        Self { items: Vec::new(), buffer: buffer(gpu, FIRST_BYTES, usage | BufferUsages::COPY_DST) }
    }

    fn upload(&mut self, gpu: &Gpu) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.items);
        if bytes.len() as u64 > self.buffer.size() {
            self.buffer = buffer(gpu, bytes.len().next_power_of_two() as u64, self.buffer.usage());
        }
        if !bytes.is_empty() {
            gpu.queue.write_buffer(&self.buffer, 0, bytes);
        }
    }
}

/// The buffers that are set in a pass. wgpu skips a pipeline or a texture that is set again, but not these.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bound {
    Nothing,
    Corners,
    Instances,
}

pub(crate) struct Geometry {
    corners: Stream<[Corner; 4]>,
    indices: Stream<[u32; 6]>,
    instances: Stream<Instance>,
    /// Each batch's place in `corners` or in `instances`.
    ranges: Vec<Range<u32>>,
}

impl Geometry {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self {
            corners: Stream::new(gpu, BufferUsages::VERTEX),
            indices: Stream::new(gpu, BufferUsages::INDEX),
            instances: Stream::new(gpu, BufferUsages::VERTEX),
            ranges: Vec::new(),
        }
    }

    pub(crate) fn upload(&mut self, gpu: &Gpu, frame: &Frame) {
        let (corners, instances) = (&mut self.corners.items, &mut self.instances.items);
        corners.clear();
        instances.clear();
        self.ranges.clear();
        for batch in frame.batches() {
            let own = frame.instances(batch);
            let end = if batch.shader.is_plain() {
                corners.extend(own.iter().map(Instance::corners));
                corners.len()
            } else {
                instances.extend_from_slice(own);
                instances.len()
            };
            self.ranges.push((end - own.len()) as u32..end as u32);
        }
        if corners.len() > self.indices.items.len() {
            let rectangles = 0..corners.len().next_power_of_two() as u32;
            self.indices.items = rectangles.map(|index| TRIANGLES.map(|corner| index * 4 + corner)).collect();
            self.indices.upload(gpu);
        }
        self.corners.upload(gpu);
        self.instances.upload(gpu);
    }

    /// Draws the batch that has this place in its frame. `bound` is what the pass has had set so far.
    pub(crate) fn draw(
        &self,
        recorder: &mut wgpu::RenderPass<'_>,
        bound: &mut Bound,
        index: usize,
        batch: &Batch,
    ) {
        let Range { start, end } = self.ranges[index];
        if let Extra::Shaded(_) = batch.state.extra {
            recorder.draw(0..4, 0..1);
        } else if batch.shader.is_plain() {
            if mem::replace(bound, Bound::Corners) != Bound::Corners {
                recorder.set_vertex_buffer(0, self.corners.buffer.slice(..));
                recorder.set_index_buffer(self.indices.buffer.slice(..), wgpu::IndexFormat::Uint32);
            }
            recorder.draw_indexed(start * 6..end * 6, 0, 0..1);
        } else {
            if mem::replace(bound, Bound::Instances) != Bound::Instances {
                recorder.set_vertex_buffer(0, self.instances.buffer.slice(..));
            }
            recorder.draw(0..4, start..end);
        }
    }
}
