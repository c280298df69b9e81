//! The structure of an input, as a tree of slots.
//!
//! A slot is all values that have one name, such as `k` or `grid[i][j]`. The slot of a list stands
//! for its length, and its children are what each of its rows holds.

use super::expression::Expression;
use crate::signature::{Parameter, Signature, Type};

pub type SlotId = usize;

/// The whole input. It is a list with one row.
pub const ROOT: SlotId = 0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// With the least and the greatest value of its type.
    Integer(i128, i128),
    Bool,
    Char,
    /// A value that we can only copy from a sample.
    Copied,
    /// A number that only the limits name, such as `n` in `n == nums.length`. It is not printed.
    Named,
    /// It puts calls in order, and gives a tree its shape. It is not printed.
    Rank,
    /// A list of a fixed length, with one child for each position, as in `[u, v]`.
    Tuple,
    List(Form),
}

/// What a list stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Plain,
    Text,
    Linked,
    /// A value and a rank for each node, from left to right. The least rank is the root. So any
    /// nodes can be taken out, and a search tree is a sorted list.
    Tree,
    /// The arguments and the rank of each call to one method.
    Calls,
    /// What `times` repeats in a program's input.
    Rows,
    /// The same, for a program's test cases.
    Cases,
}

#[derive(Clone)]
pub struct Slot {
    /// As a line of the limits would name it.
    pub name: String,
    pub kind: Kind,
    /// The list that it lies in. It has one value for each row of that list.
    pub scope: SlotId,
    pub children: Vec<SlotId>,
    /// The length of a list under `Input:`.
    pub length: Option<Expression>,
    /// Whether a line of a program's input ends after it.
    pub ends_line: bool,
}

#[derive(Clone)]
pub struct Schema(Vec<Slot>);

impl Kind {
    pub fn is_integer(self) -> bool {
        matches!(self, Self::Integer(..) | Self::Named)
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::List(_))
    }

    /// Whether it has no parts.
    pub fn is_single(self) -> bool {
        !matches!(self, Self::List(_) | Self::Tuple)
    }
}

impl std::ops::Index<SlotId> for Schema {
    type Output = Slot;

    fn index(&self, slot: SlotId) -> &Slot {
        &self.0[slot]
    }
}

impl std::ops::IndexMut<SlotId> for Schema {
    fn index_mut(&mut self, slot: SlotId) -> &mut Slot {
        &mut self.0[slot]
    }
}

impl Schema {
    /// A struct has the arguments of its constructor, and then the calls to each method.
    pub fn of(signature: &Signature) -> Self {
        let mut schema = Self(Vec::new());
        schema.new_slot("", Kind::List(Form::Rows), ROOT);
        match signature {
            Signature::Function(parameters) => schema.add_parameters(ROOT, parameters),
            Signature::Struct(methods) if !methods.is_empty() => {
                schema.add_parameters(ROOT, &methods[0].parameters);
                for method in &methods[1..] {
                    let calls = schema.add(ROOT, &method.name, Kind::List(Form::Calls));
                    schema.add_parameters(calls, &method.parameters);
                    schema.add(calls, "", Kind::Rank);
                }
            }
            _ => {}
        }
        schema
    }

    fn add_parameters(&mut self, list: SlotId, parameters: &[Parameter]) {
        for parameter in parameters {
            self.add_typed(list, &parameter.page_name(), &parameter.kind);
        }
    }

    pub fn add_typed(&mut self, list: SlotId, name: &str, of_type: &Type) -> SlotId {
        let kind = match *of_type {
            Type::Integer { least, greatest } => Kind::Integer(least, greatest),
            Type::Bool => Kind::Bool,
            Type::Char => Kind::Char,
            Type::String => Kind::List(Form::Text),
            Type::List(_) => Kind::List(Form::Plain),
            Type::LinkedList => Kind::List(Form::Linked),
            Type::Tree => Kind::List(Form::Tree),
            Type::Real | Type::Other => Kind::Copied,
        };
        let slot = self.add(list, name, kind);
        let item = format!("{name}[{}]", if name.contains('[') { 'j' } else { 'i' });
        let node = Kind::Integer(i32::MIN.into(), i32::MAX.into());
        match of_type {
            Type::List(item_type) => self.add_typed(slot, &item, item_type),
            Type::String => self.add(slot, &item, Kind::Char),
            Type::LinkedList | Type::Tree => self.add(slot, "Node.val", node),
            _ => slot,
        };
        if *of_type == Type::Tree {
            self.add(slot, "", Kind::Rank);
        }
        slot
    }

    /// Adds a slot to the rows of a list.
    pub fn add(&mut self, list: SlotId, name: &str, kind: Kind) -> SlotId {
        let slot = self.new_slot(name, kind, list);
        self[list].children.push(slot);
        slot
    }

    fn new_slot(&mut self, name: &str, kind: Kind, scope: SlotId) -> SlotId {
        self.0.push(Slot {
            name: name.to_owned(),
            kind,
            scope,
            children: Vec::new(),
            length: None,
            ends_line: false,
        });
        self.0.len() - 1
    }

    /// Gives each of the first `width` positions of a list a slot of its own.
    pub fn make_tuple(&mut self, list: SlotId, width: usize) {
        let (first, scope) = (self[list].children[0], self[list].scope);
        self[list].kind = Kind::Tuple;
        self[first].scope = scope;
        for _ in 1..width {
            let copy = self.copy(first, scope);
            self[list].children.push(copy);
        }
    }

    fn copy(&mut self, slot: SlotId, scope: SlotId) -> SlotId {
        let original = self[slot].clone();
        let copy = self.new_slot(&original.name, original.kind, scope);
        for child in original.children {
            let child = self.copy(child, if original.kind.is_list() { copy } else { scope });
            self[copy].children.push(child);
        }
        copy
    }

    /// All slots but the root.
    pub fn slots(&self) -> std::ops::Range<SlotId> {
        1..self.0.len()
    }

    pub fn lists(&self, form: Form) -> Vec<SlotId> {
        let has_form = |&slot: &SlotId| self[slot].kind == Kind::List(form);
        self.slots().filter(has_form).collect()
    }

    pub fn lies_in(&self, slot: SlotId, form: Form) -> bool {
        let mut lists = self.lists_around(slot);
        lists.any(|list| self[list].kind == Kind::List(form))
    }

    /// A slot and all that lie in it, each before its children.
    pub fn family(&self, slot: SlotId) -> Vec<SlotId> {
        let children = self[slot].children.iter();
        let inner = children.flat_map(|&child| self.family(child));
        [slot].into_iter().chain(inner).collect()
    }

    /// The single numbers or characters in a slot.
    pub fn leaves(&self, slot: SlotId) -> Vec<SlotId> {
        let mut leaves = self.family(slot);
        leaves.retain(|&leaf| self[leaf].kind.is_single() && self[leaf].kind != Kind::Rank);
        leaves
    }

    /// The lists that a slot lies in, the innermost first, without the root.
    pub fn lists_around(&self, slot: SlotId) -> impl Iterator<Item = SlotId> {
        let outward = std::iter::successors(Some(slot), |&inner| Some(self[inner].scope));
        outward.skip(1).take_while(|&list| list != ROOT)
    }

    pub fn depth(&self, slot: SlotId) -> usize {
        self.lists_around(slot).count()
    }

    /// Whether each value of `slot` lies in a row that has one value of `outer`.
    pub fn sees(&self, slot: SlotId, outer: SlotId) -> bool {
        let scope = self[outer].scope;
        scope == ROOT || self.lists_around(slot).any(|list| list == scope)
    }

    /// Whether there is one value of it in the input, or in each test case.
    pub fn is_once_a_case(&self, slot: SlotId) -> bool {
        let scope = self[slot].scope;
        scope == ROOT || self[scope].kind == Kind::List(Form::Cases)
    }
}
