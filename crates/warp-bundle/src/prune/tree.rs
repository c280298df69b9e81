//! What names mean among the pieces.

use super::headers::defines_first_argument;
use super::pieces::{Id, Kind, Piece, ROOT, add_pieces};
use crate::syntax::Leaf;
use crate::words::plain_name;
use std::collections::{BTreeSet, HashMap};

pub struct Tree<'a> {
    pub pieces: Vec<Piece<'a>>,
    /// The pieces of each name in each module. A glob's name is `*`.
    names: HashMap<(Id, String), Vec<Id>>,
    /// The macros of each name, and the imports that may give a macro that name.
    macros: HashMap<String, Vec<Id>>,
}

impl<'a> Tree<'a> {
    pub fn of(items: &'a [syn::Item]) -> Self {
        let mut pieces = vec![Piece::default()];
        items
            .iter()
            .for_each(|item| add_pieces(&mut pieces, item, ROOT));
        let mut tree = Self {
            pieces,
            names: HashMap::new(),
            macros: HashMap::new(),
        };
        let ids = 0..tree.pieces.len();
        ids.clone().for_each(|id| tree.bind(id));
        for id in ids {
            // `wrapper!(Forest, …)` gets the name `Forest`.
            let piece = &tree.pieces[id];
            let defines_it = |rules: &&Piece| defines_first_argument(rules.code.clone());
            if piece.kind == Kind::Call && tree.macros_of(piece).first().is_some_and(defines_it) {
                tree.pieces[id].name = piece.words.arguments.first().map(|path| path.concat());
                tree.bind(id);
            }
        }
        tree
    }

    fn bind(&mut self, id: Id) {
        let Piece {
            kind,
            name: Some(name),
            module,
            ..
        } = &self.pieces[id]
        else {
            return;
        };
        let is_renamed = matches!(kind, Kind::Import(leaf) if leaf.path.last() != Some(name));
        if *kind == Kind::Macro || is_renamed {
            self.macros.entry(format!("{name}::")).or_default().push(id);
        }
        if *kind != Kind::Macro && *kind != Kind::Member {
            let key = (*module, name.clone());
            self.names.entry(key).or_default().push(id);
        }
    }

    /// The module and those around it, from the inside out.
    pub fn outwards(&self, module: Id) -> impl Iterator<Item = Id> {
        let outer = |&id: &Id| (id != ROOT).then(|| self.pieces[id].module);
        std::iter::successors(Some(module), outer)
    }

    fn is_within(&self, module: Id, outer: Id) -> bool {
        self.outwards(module).any(|id| id == outer)
    }

    /// The module in which a macro that the piece defines is known.
    pub fn macro_scope(&self, piece: &Piece) -> Id {
        let is_exported = piece.attributes.contains("macro_export");
        let lets_it_out =
            |&id: &Id| is_exported || self.pieces[id].attributes.contains("macro_use");
        let mut around = self.outwards(piece.module);
        around.find(|id| !lets_it_out(id)).unwrap_or(ROOT)
    }

    /// The macros that the piece may call, and then those that they may call.
    pub fn macros_of(&self, piece: &Piece) -> Vec<&Piece<'a>> {
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        let mut words = Vec::from_iter(&piece.words.all);
        while let Some(word) = words.pop() {
            for &id in self.macros.get(word).into_iter().flatten() {
                let other = &self.pieces[id];
                let is_macro = other.kind == Kind::Macro;
                let is_known = !is_macro || self.is_within(piece.module, self.macro_scope(other));
                if is_known && seen.insert(id) {
                    words.extend(&other.words.all);
                    found.extend(is_macro.then_some(other));
                }
            }
        }
        found
    }

    /// What a path in the module `user` leads to, if that is sure.
    pub fn find(&self, user: Id, path: &[String]) -> Option<Id> {
        self.follow(user, path, &mut BTreeSet::new())
    }

    /// `seen` has the imports that have been tried.
    fn follow(&self, user: Id, path: &[String], seen: &mut BTreeSet<Id>) -> Option<Id> {
        let (name, steps) = path.split_last()?;
        let inner = |module, step: &String| self.module_in(module, step);
        let module = steps.iter().try_fold(user, inner)?;
        let visible = |name: &str| {
            let is_visible = |&id: &Id| {
                let piece = &self.pieces[id];
                piece.is_public || piece.kind == Kind::Call || self.is_within(user, module)
            };
            Vec::from_iter(self.named(module, name).filter(is_visible))
        };
        let mut go_on = |id: Id| match &self.pieces[id].kind {
            _ if !seen.insert(id) => None,
            Kind::Import(leaf) => self.follow(module, &leaf.path_to(name), seen),
            Kind::Alias(path) => self.follow(module, path, seen),
            _ => Some(id),
        };
        inner(module, name).or_else(|| match visible(name)[..] {
            [] => visible("*").into_iter().find_map(go_on),
            [only] => go_on(only),
            // `#[cfg]` may choose between them.
            _ => None,
        })
    }

    fn module_in(&self, module: Id, step: &str) -> Option<Id> {
        let is_module = |&id: &Id| self.pieces[id].kind == Kind::Module;
        // A library is known in a module by an import such as `use crate::library`.
        let meaning = |id: Id| match &self.pieces[id].kind {
            Kind::Import(Leaf { path, .. }) if path.len() == 2 && path[0] == "crate" => {
                self.named(ROOT, &path[1]).find(is_module)
            }
            _ => Some(id).filter(is_module),
        };
        let mut modules = self.named(module, step).filter_map(meaning);
        match step {
            "crate" => Some(ROOT),
            "self" => Some(module),
            "super" => Some(self.pieces[module].module),
            _ => modules.next().filter(|_| modules.next().is_none()),
        }
    }

    fn named(&self, module: Id, name: &str) -> impl Iterator<Item = Id> {
        let found = self.names.get(&(module, plain_name(&name)));
        found.into_iter().flatten().copied()
    }
}
