//! Who sings each strumline, and where they stand.

use funkin_character::{Character, Sprite};
use funkin_core::geometry::Vec2;
use funkin_core::model::{Role, Singer, Slot, StageDef, Strumline};

use crate::cast::Member;
use crate::{Body, Node, Place, Scene, SpriteId};

/// A character beyond the three roles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extra {
    line: usize,
    /// Its place among that strumline's singers.
    place: usize,
    sprite: SpriteId,
}

impl Scene {
    /// The characters who sing the notes of the strumline at a place, in the chart's order.
    pub fn singers(&self, line: usize) -> Vec<SpriteId> {
        self.singers_of(line).collect()
    }

    /// Has other characters sing a strumline's notes from now on.
    pub fn set_singers(&mut self, line: usize, singers: Vec<SpriteId>) {
        self.recast.insert(line, singers);
    }

    fn singers_of(&self, line: usize) -> impl Iterator<Item = SpriteId> {
        let recast = self.recast.get(&line);
        let singers = self
            .song
            .chart
            .strumlines
            .get(line)
            .filter(|_| recast.is_none())
            .into_iter()
            .flat_map(|own| own.singers.iter().enumerate());
        let sprite = move |(place, singer): (usize, &Singer)| match singer {
            Singer::Role(role) => Some(self.sprites.of_role(*role)),
            Singer::Extra(_) => self
                .extras
                .iter()
                .find(|extra| (extra.line, extra.place) == (line, place))
                .map(|extra| extra.sprite),
        };
        singers
            .filter_map(sprite)
            .chain(recast.into_iter().flatten().copied())
            .filter(|&id| self.sprites.get(id).is_some_and(|node| node.character().is_some()))
    }

    /// The mean of the points at which the camera aims for a strumline's visible singers.
    pub fn singers_focus(&self, line: usize) -> Option<Vec2> {
        let characters = self.singers_of(line).filter_map(|id| self.sprites.get(id)?.character());
        let points = characters.filter(|character| character.sprite().visible).map(Character::camera_focus);
        let (sum, count) = points.fold((Vec2::ZERO, 0.0), |(sum, count), point| (sum + point, count + 1.0));
        (count > 0.0).then(|| sum / count)
    }

    /// Where whoever has a role stands: on the role's own slot, unless its strumline names another.
    pub fn slot_of(&self, role: Role) -> Slot {
        let id = self.song.cast[role].as_ref().map_or("", |named| &named.id);
        let placed = self.song.chart.strumlines.iter().filter(|line| line.slot.is_some()).find_map(|line| {
            let place = line.singers.iter().position(|singer| *singer == Singer::Role(role))?;
            Some(slot(&self.stage.def, line, place, id))
        });
        placed.unwrap_or(self.stage.def.slots[role])
    }

    /// Keeps each character's place in the order, until it comes. On one slot, the later stands in front.
    pub fn reserve_roles(&mut self) {
        let chart = self.song.chart.clone();
        let mut unplaced = vec![Role::Girlfriend, Role::Player, Role::Opponent];
        for (line, strumline) in chart.strumlines.iter().enumerate() {
            for (place, singer) in strumline.singers.iter().enumerate() {
                match singer {
                    Singer::Role(role) if strumline.slot.is_some() && unplaced.contains(role) => {
                        unplaced.retain(|other| other != role);
                        self.reserve_role(*role);
                    }
                    Singer::Role(_) => {}
                    Singer::Extra(named) => {
                        let z = slot(&self.stage.def, strumline, place, &named.id).z;
                        let sprite =
                            self.sprites.add(Node::new(&named.id, Sprite::default()).at_z(z), Place::Front);
                        self.extras.push(Extra { line, place, sprite });
                    }
                }
            }
        }
        for role in unplaced {
            self.reserve_role(role);
        }
        self.sprites.sort_by_z(None);
    }

    fn reserve_role(&mut self, role: Role) {
        let node = Node::new(role.name(), Sprite::default()).at_z(self.slot_of(role).z);
        let id = self.sprites.add(node, Place::Front);
        self.sprites.set_role(role, id);
    }

    pub(crate) fn enter_extras(&mut self) {
        let chart = self.song.chart.clone();
        for Extra { line, place, sprite } in self.extras.clone() {
            let Some(strumline) = chart.strumlines.get(line) else { continue };
            let Some(Singer::Extra(wanted)) = strumline.singers.get(place) else { continue };
            let slot = slot(&self.stage.def, strumline, place, &wanted.id);
            let role = slot.facing.unwrap_or(strumline.side.role());
            match (
                self.load_or_stand_in(wanted, (role, Some(slot)), &self.assets.clone()),
                self.sprites.get_mut(sprite),
            ) {
                (Some(Member { mut character, .. }), Some(node)) => {
                    character.role = None;
                    node.body = Body::Character(character.into());
                }
                _ => _ = self.sprites.remove(sprite),
            }
        }
    }
}

/// The slot of the singer with an `id` at a `place` in its strumline, as Codename finds it: one
/// with the singer's own name, else the one that the strumline names, else the world's origin.
fn slot(stage: &StageDef, line: &Strumline, place: usize, id: &str) -> Slot {
    let of_role = |role| {
        let mut slot: Slot = stage.slots[role];
        slot.facing.get_or_insert(role);
        slot
    };
    let called =
        |name: &str| Slot::role_called(name).map(of_role).or_else(|| stage.named_slots.get(name).copied());
    let role = line.side.role();
    // `dad` has a slot of his name on every stage, but one who is chosen to play must leave it.
    let own = called(id).filter(|_| role != Role::Player || Slot::role_called(id).is_none());
    let mut slot = match &line.slot {
        None => of_role(role),
        Some(name) => own.or_else(|| called(name)).unwrap_or_else(|| {
            let mut slot = Slot::at_corner(Vec2::ZERO, role);
            (slot.z, slot.facing, slot.camera) =
                (i64::MAX, Some(role), StageDef::default().slots[role].camera);
            slot
        }),
    };
    slot.feet += slot.spacing * place as f32;
    slot
}
