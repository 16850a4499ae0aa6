//! `Animation.json` as exporters write it, with each key's short and long spelling.

use serde::de::{MapAccess, SeqAccess};

use super::loose::{Key, Loose, Maybe, Present, records};

records! {
    Root {
        main: Symbol = "AN" | "ANIMATION",
        dictionary: Dictionary = "SD" | "SYMBOL_DICTIONARY",
        metadata: Metadata = "MD" | "metadata",
    }

    Dictionary {
        symbols: Vec<Symbol> = "S" | "Symbols",
    }

    Metadata {
        frame_rate: f32 = "FRT" | "framerate",
    }

    Symbol {
        name: String = "SN" | "SYMBOL_name",
        timeline: Timeline = "TL" | "TIMELINE",
        on_stage: Element = "STI" | "StageInstance",
    }

    Timeline {
        layers: Vec<Layer> = "L" | "LAYERS",
    }

    Layer {
        name: String = "LN" | "Layer_name",
        kind: String = "LT" | "Layer_type",
        clipped_by: String = "Clpb" | "Clipped_by",
        keyframes: Vec<Keyframe> = "FR" | "Frames",
    }

    Keyframe {
        index: u32 = "I" | "index",
        duration: u32 = "DU" | "duration",
        label: String = "N" | "name",
        elements: Vec<Element> = "E" | "elements",
        color: Box<Color> = "C" | "color",
        blend: String = "B" | "blend",
        filters: Filters = "F" | "filters",
        sound: Present = "SND" | "Sound",
        tween: Present = "TWN" | "tween",
    }

    Element {
        instance: Box<Placed> = "SI" | "SYMBOL_Instance",
        piece: Box<Placed> = "ASI" | "ATLAS_SPRITE_instance",
        text_field: Present = "TFI" | "textFIELD_Instance",
    }

    /// An instance of a symbol or a piece, which has only a name and a matrix.
    Placed {
        piece: String = "N" | "name",
        symbol: String = "SN" | "SYMBOL_name",
        instance_name: String = "IN" | "Instance_Name",
        kind: String = "ST" | "symbolType",
        first_frame: u32 = "FF" | "firstFrame",
        last_frame: u32 = "LF" | "lastFrame",
        looping: String = "LP" | "loop",
        pivot: Point = "TRP" | "transformationPoint",
        matrix: Vec<f32> = "MX" | "Matrix",
        matrix_3d: Matrix3d = "M3D" | "Matrix3D",
        position: Point = "POS" | "Position",
        color: Box<Color> = "C" | "color",
        blend: String = "B" | "blend",
        filters: Filters = "F" | "filters",
        bitmap: Box<Bitmap> = "BM" | "bitmap",
    }

    /// The one piece of a symbol that a 2018 export leaves out of its dictionary.
    Bitmap {
        piece: String = "N" | "name",
        position: Point = "POS" | "Position",
    }

    Point {
        x: f32 = "x",
        y: f32 = "y",
    }

    NamedCells {
        a: f32 = "m00",
        b: f32 = "m01",
        c: f32 = "m10",
        d: f32 = "m11",
        tx: f32 = "m30",
        ty: f32 = "m31",
    }

    Color {
        mode: String = "M" | "mode",
        tint: String = "TC" | "tintColor",
        tint_share: f32 = "TM" | "tintMultiplier",
        brightness: f32 = "BRT" | "brightness",
        red: f32 = "RM" | "RedMultiplier" | "redMultiplier",
        green: f32 = "GM" | "greenMultiplier",
        blue: f32 = "BM" | "blueMultiplier",
        alpha: f32 = "AM" | "alphaMultiplier",
        red_offset: f32 = "RO" | "redOffset",
        green_offset: f32 = "GO" | "greenOffset",
        blue_offset: f32 = "BO" | "blueOffset",
        alpha_offset: f32 = "AO" | "AlphaOffset" | "alphaOffset",
    }

    Filter {
        name: String = "N" | "name",
        blur_x: f32 = "BLX" | "blurX",
        blur_y: f32 = "BLY" | "blurY",
        passes: u32 = "Q" | "quality",
        brightness: f32 = "BRT" | "brightness",
        contrast: f32 = "CT" | "contrast",
        saturation: f32 = "SAT" | "saturation",
        hue: f32 = "H" | "hue",
        color: String = "C" | "color",
        alpha: f32 = "alpha",
        angle: f32 = "AL" | "angle",
        alpha_or_angle: f32 = "A",
        distance: f32 = "D" | "DST" | "distance",
        strength: f32 = "STR" | "strength",
        inner: bool = "IN" | "inner",
        knockout: bool = "KK" | "knockout",
        hide_figure: bool = "HO" | "hideObject",
    }
}

/// The cells of a 4×4 matrix that act in the plane: a, b, c, d, tx and ty.
pub(super) struct Matrix3d(pub Vec<f32>);

impl Loose for Matrix3d {
    fn from_list<'de, A: SeqAccess<'de>>(list: A) -> Result<Option<Self>, A::Error> {
        const IN_THE_PLANE: [usize; 6] = [0, 1, 4, 5, 12, 13];
        let cells = Vec::<f32>::from_list(list)?.unwrap_or_default();
        Ok(Some(Self(IN_THE_PLANE.iter().filter_map(|&cell| cells.get(cell).copied()).collect())))
    }

    fn from_object<'de, A: MapAccess<'de>>(object: A) -> Result<Option<Self>, A::Error> {
        let NamedCells { a, b, c, d, tx, ty } = NamedCells::from_object(object)?.unwrap_or_default();
        Ok(Some(Self([a, b, c, d, tx, ty].into_iter().flatten().collect())))
    }
}

/// The program that wrote a list of filters. The two give the same keys different meanings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exporter {
    /// Writes an object that is keyed by the filters' names.
    Adobe,
    /// Writes a list.
    BetterTextureAtlas,
}

pub(super) struct Filters {
    pub exporter: Exporter,
    pub list: Vec<Filter>,
}

impl Loose for Filters {
    fn from_list<'de, A: SeqAccess<'de>>(list: A) -> Result<Option<Self>, A::Error> {
        Ok(Vec::from_list(list)?.map(|list| Self { exporter: Exporter::BetterTextureAtlas, list }))
    }

    fn from_object<'de, A: MapAccess<'de>>(mut object: A) -> Result<Option<Self>, A::Error> {
        let mut list = Vec::new();
        while let Some((Key(name), Maybe(filter))) = object.next_entry::<_, Maybe<Filter>>()? {
            list.extend(filter.map(|filter| Filter { name: Some(name.into_owned()), ..filter }));
        }
        Ok(Some(Self { exporter: Exporter::Adobe, list }))
    }
}
