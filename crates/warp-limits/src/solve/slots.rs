//! Splits an input into slots. All values in one slot are bound by the same rules.
//!
//! So `edges[i][0]` and `edges[i][1]` are two slots if a rule names one of them, and else one.

use crate::model::{Form, Kind, Place, Step};

pub struct Slot {
    /// As a line of the limits would name it.
    pub name: String,
    pub kind: Kind,
    pub parent: Option<usize>,
    /// How many lists lie around it.
    pub depth: usize,
    /// The slots of a record's fields, or of a list's items that a rule names by position.
    pub fixed: Vec<(usize, usize)>,
    /// The slot of a list's other items.
    pub other: Option<usize>,
}

impl Slot {
    pub fn child(&self, position: usize) -> usize {
        let fixed = self.fixed.iter().find(|&&(at, _)| at == position);
        fixed
            .map(|&(_, slot)| slot)
            .or(self.other)
            .expect("a record has a slot for each field")
    }

    pub fn children(&self) -> impl Iterator<Item = usize> {
        self.fixed.iter().map(|&(_, slot)| slot).chain(self.other)
    }
}

/// Slot 0 is the whole input, and a slot comes before those inside it.
pub fn split(kind: &Kind, places: Vec<&mut Place>) -> Vec<Slot> {
    let mut slots = Vec::new();
    let ways: Vec<&[Step]> = places.iter().map(|place| &place.steps[..]).collect();
    add(&mut slots, String::new(), kind, None, &ways);
    for place in places {
        place.slots = place.steps.iter().fold(vec![0], |outer, step| {
            let inner = outer.iter().flat_map(|&slot| {
                let fixed = slots[slot]
                    .fixed
                    .iter()
                    .filter(|&&(position, _)| reaches(step, Some(position)));
                fixed
                    .map(|&(_, slot)| slot)
                    .chain(slots[slot].other.filter(|_| reaches(step, None)))
            });
            inner.collect()
        });
    }
    slots
}

/// `None` stands for the positions that no rule names.
fn reaches(step: &Step, position: Option<usize>) -> bool {
    match step {
        Step::Fixed(fixed) => position == Some(*fixed),
        Step::Each { offset, .. } => {
            position.is_none_or(|position| position as i64 >= i64::from(*offset))
        }
        Step::Computed(_) => true,
    }
}

/// `ways` are the remaining steps of the places that lead through this slot.
fn add(
    slots: &mut Vec<Slot>,
    name: String,
    kind: &Kind,
    parent: Option<usize>,
    ways: &[&[Step]],
) -> usize {
    let slot = slots.len();
    let depth = parent.map_or(0, |parent| {
        slots[parent].depth + usize::from(slots[parent].kind.item().is_some())
    });
    slots.push(Slot {
        name: name.clone(),
        kind: kind.clone(),
        parent,
        depth,
        fixed: Vec::new(),
        other: None,
    });
    let onward = |position| {
        let split = ways.iter().filter_map(|way| way.split_first());
        split
            .filter(|(step, _)| reaches(step, position))
            .map(|(_, rest)| rest)
            .collect::<Vec<_>>()
    };
    for (position, field) in kind.fields().iter().enumerate() {
        let is_node = parent.is_some_and(|parent| slots[parent].kind.form() == Some(Form::Tree));
        let name = if is_node { "Node.val" } else { &field.name };
        let child = add(
            slots,
            name.to_owned(),
            &field.kind,
            Some(slot),
            &onward(Some(position)),
        );
        slots[slot].fixed.push((position, child));
    }
    let Some(item) = kind.item() else { return slot };
    for way in ways {
        let position = match way.first() {
            Some(Step::Fixed(position)) => *position,
            Some(Step::Each { offset: 1, .. }) => 0,
            _ => continue,
        };
        if slots[slot]
            .fixed
            .iter()
            .all(|&(known, _)| known != position)
        {
            let child = add(
                slots,
                format!("{name}[{position}]"),
                item,
                Some(slot),
                &onward(Some(position)),
            );
            slots[slot].fixed.push((position, child));
        }
    }
    let index = ['i', 'j', 'k'][name.matches('[').count().min(2)];
    slots[slot].other = Some(add(
        slots,
        format!("{name}[{index}]"),
        item,
        Some(slot),
        &onward(None),
    ));
    slot
}
