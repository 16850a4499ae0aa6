//! What a batch is drawn with: a shader of ours, a way of blending, and an instance for each rectangle.

use bytemuck::{Pod, Zeroable};
use funkin_core::draw::{Blend, ColorMatrix, Paint};
use funkin_core::geometry::{Affine2, Rect, Vec2};
use glam::{Mat3, Vec4};

/// A fragment shader. Of the first two, the later can do the earlier's work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Shader {
    /// One multiplication, which matters where a CPU rasterises.
    Tint,
    Matrix,
    /// A matrix that leaves the target alone where the result is transparent.
    Cutout,
    /// `effect` is the half width in texels along one axis, and 0 along the other.
    Blur,
    /// The matrix gives the colour and the cover, and `effect.x` the opacity.
    Shadow,
    /// A matrix whose result is blended with a backdrop. `effect.x` is the number of the mode.
    Blend,
    /// The tint alone, with no texel read.
    Flat,
}

impl Shader {
    /// Whether it needs no more of a rectangle than its [`Corner`]s hold.
    pub(crate) fn is_plain(self) -> bool {
        matches!(self, Self::Tint | Self::Flat)
    }

    /// The cheapest that draws a paint.
    pub(crate) fn for_paint(paint: &Paint) -> Self {
        let ColorMatrix { rgb, alpha, offset } = paint.color;
        let diagonal = rgb.diagonal();
        let multiplier = diagonal.extend(alpha);
        if paint.blend == Blend::Darken {
            // The minimum with a transparent pixel is black, and would show where tiles were trimmed.
            Self::Cutout
        } else if offset == Vec4::ZERO
            && rgb == Mat3::from_diagonal(diagonal)
            && multiplier.cmpge(Vec4::ZERO).all()
            && multiplier.cmple(Vec4::ONE).all()
        {
            Self::Tint
        } else {
            Self::Matrix
        }
    }
}

/// How new pixels meet those of the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Compose {
    Blend(Blend),
    Replace,
    /// Their alpha multiplies the old ones.
    Mask,
    /// They go behind the old ones.
    Behind,
    /// They alone remain, and only where the old ones were not.
    Outside,
    /// They cover the old ones, and only those.
    Atop,
    /// They alone remain, and only where the old ones were.
    Inside,
}

/// The modes that no GPU blends by itself, so that a shader must read what lies behind.
pub(crate) const BACKDROP_MODES: [Blend; 8] = [
    Blend::Overlay,
    Blend::HardLight,
    Blend::SoftLight,
    Blend::Difference,
    Blend::Exclusion,
    Blend::Invert,
    Blend::ColorDodge,
    Blend::ColorBurn,
];

#[inline]
pub(crate) fn reads_backdrop(blend: Blend) -> bool {
    blend != Blend::Normal && BACKDROP_MODES.contains(&blend)
}

/// Which texels a rectangle shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sampling {
    /// The rectangle, before its transform.
    pub(crate) area: Rect,
    /// Added to a point of it, gives a point of the texture.
    pub(crate) to_texels: Vec2,
    /// The texels that may be read. The outermost are repeated beyond.
    pub(crate) texels: Rect,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Instance {
    /// Takes a point of `area` to clip space.
    transform: [f32; 6],
    area: [f32; 4],
    to_texels: [f32; 2],
    texels: [f32; 4],
    rgb: [f32; 9],
    alpha: f32,
    offset: [f32; 4],
    /// Means what the [`Shader`] says.
    effect: [f32; 2],
}

impl Instance {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x4, 1 => Float32x2, 2 => Float32x4, 3 => Float32x2, 4 => Float32x4,
            5 => Float32x3, 6 => Float32x3, 7 => Float32x3, 8 => Float32, 9 => Float32x4, 10 => Float32x2,
        ],
    };

    pub(crate) fn new(to_clip: Affine2, sampling: Sampling, color: &ColorMatrix) -> Self {
        let corners = |rect: Rect| [rect.min.x, rect.min.y, rect.max.x, rect.max.y];
        Self {
            transform: to_clip.to_cols_array(),
            area: corners(sampling.area),
            to_texels: sampling.to_texels.into(),
            texels: corners(sampling.texels),
            rgb: color.rgb.to_cols_array(),
            alpha: color.alpha,
            offset: color.offset.into(),
            effect: [0.0; 2],
        }
    }

    /// Top left, top right, bottom left and bottom right.
    pub(crate) fn corners(&self) -> [Corner; 4] {
        let (transform, [left, top, right, bottom]) = (Affine2::from_cols_array(&self.transform), self.area);
        let tint = (Vec4::new(self.rgb[0], self.rgb[4], self.rgb[8], 1.0) * self.alpha).into();
        let corner = |x, y| Corner {
            position: transform.transform_point2(Vec2::new(x, y)).into(),
            texel: [x + self.to_texels[0], y + self.to_texels[1]],
            texels: self.texels,
            tint,
        };
        [corner(left, top), corner(right, top), corner(left, bottom), corner(right, bottom)]
    }

    /// The box around it, in clip space.
    pub(crate) fn bounds(&self) -> Rect {
        let [left, top, right, bottom] = self.area;
        Rect { min: Vec2::new(left, top), max: Vec2::new(right, bottom) }
            .transformed(Affine2::from_cols_array(&self.transform))
    }

    pub(crate) fn with_effect(self, effect: Vec2) -> Self {
        Self { effect: effect.into(), ..self }
    }
}

/// A vertex of a plain rectangle.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Corner {
    /// In clip space.
    position: [f32; 2],
    texel: [f32; 2],
    /// The texels that may be read.
    texels: [f32; 4],
    tint: [f32; 4],
}

impl Corner {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4],
    };
}
