//! Adobe Animate atlases of one symbol.

use easel::{Affine2, Picture, Value, at, json};

/// Clear pixels around each piece, so that filtering never bleeds from one into the next.
const GAP: u32 = 2;
const FRAME_RATE: u32 = 24;

/// A picture that a [`Timeline`] can place.
#[derive(Clone, Copy)]
pub struct Piece(usize);

/// A symbol's keyframes and the pieces that they show.
pub struct Timeline {
    symbol: &'static str,
    pieces: Vec<Picture>,
    keyframes: Vec<Value>,
    labels: Vec<(&'static str, u32)>,
    length: u32,
}

impl Timeline {
    pub fn new(symbol: &'static str) -> Self {
        Self { symbol, pieces: Vec::new(), keyframes: Vec::new(), labels: Vec::new(), length: 0 }
    }

    pub fn piece(&mut self, picture: Picture) -> Piece {
        self.pieces.push(picture);
        Piece(self.pieces.len() - 1)
    }

    /// Names the frames from here to the next label.
    pub fn label(&mut self, name: &'static str) {
        self.labels.push((name, self.length));
    }

    /// Shows the pieces, back to front, for `duration` frames. Each is placed by its centre.
    pub fn key(&mut self, duration: u32, pieces: &[(Piece, Affine2)]) {
        let element = |&(Piece(index), transform): &(Piece, Affine2)| {
            let (width, height) = self.pieces[index].size();
            let corner = transform * at(width as f32 / -2.0, height as f32 / -2.0);
            json!({"ASI": {"N": index.to_string(), "M3D": matrix(corner)}})
        };
        let elements: Vec<_> = pieces.iter().map(element).collect();
        self.keyframes.push(json!({"I": self.length, "DU": duration, "E": elements}));
        self.length += duration;
    }

    /// The pieces in one row, and the contents of `spritemap1.json`.
    pub(super) fn spritemap(&self) -> (Picture, Value) {
        let sizes = || self.pieces.iter().map(Picture::size);
        let width = GAP + sizes().map(|(width, _)| width + GAP).sum::<u32>();
        let height = 2 * GAP + sizes().map(|(_, height)| height).max().unwrap_or(0);
        let (mut image, mut sprites, mut x) = (Picture::blank(width, height), Vec::new(), GAP);
        for (index, piece) in self.pieces.iter().enumerate() {
            let (name, (w, h)) = (index.to_string(), piece.size());
            image.paste(piece, x, GAP);
            sprites.push(json!({
                "SPRITE": {"name": name, "x": x, "y": GAP, "w": w, "h": h, "rotated": false}
            }));
            x += w + GAP;
        }
        let meta = json!({
            "image": "spritemap1.png", "size": {"w": width, "h": height}, "resolution": "1"
        });
        (image, json!({"ATLAS": {"SPRITES": sprites}, "meta": meta}))
    }

    /// The contents of `Animation.json`.
    pub(super) fn animation(&self) -> Value {
        let ends = self.labels.iter().skip(1).map(|label| label.1).chain([self.length]);
        let labels: Vec<_> = (self.labels.iter().zip(ends))
            .map(|((name, start), end)| json!({"N": name, "I": start, "DU": end - start, "E": []}))
            .collect();
        let layers: Vec<_> = [("labels", &labels), ("art", &self.keyframes)]
            .into_iter()
            .filter(|(_, frames)| !frames.is_empty())
            .map(|(name, frames)| json!({"LN": name, "FR": frames}))
            .collect();
        json!({
            "AN": {"N": self.symbol, "SN": self.symbol, "TL": {"L": layers}},
            "SD": {"S": []},
            "MD": {"FRT": FRAME_RATE},
        })
    }
}

/// The 4 by 4 form, which is the only one that older readers know.
fn matrix(transform: Affine2) -> Value {
    let short = |value: f32| (f64::from(value) * 1000.0).round() / 1000.0;
    let [a, b, c, d, x, y] = transform.to_cols_array().map(short);
    json!([a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, x, y, 0, 1])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_run_to_the_next_and_pieces_are_placed_by_their_centres() {
        let mut timeline = Timeline::new("ball");
        let ball = timeline.piece(Picture::blank(20, 10));
        timeline.label("up");
        timeline.key(3, &[(ball, at(100.0, 50.0))]);
        timeline.label("gone");
        timeline.key(2, &[]);

        let layers = &timeline.animation()["AN"]["TL"]["L"];
        assert_eq!(layers[0]["FR"][1], json!({"N": "gone", "I": 3, "DU": 2, "E": []}));
        let matrix = &layers[1]["FR"][0]["E"][0]["ASI"]["M3D"];
        assert_eq!([&matrix[12], &matrix[13]], [90.0, 45.0]);
    }
}
