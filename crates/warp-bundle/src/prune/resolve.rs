//! Following a path to what it names. Where that is in doubt, it finds all that may be meant.

use super::impls::TypePath;
use super::mentions::plain_name;
use super::tree::{Id, Kind, ROOT, SOLUTION, Tree};
use std::collections::{HashMap, HashSet};

/// One name can mean a type, a value and a macro at once. A module counts as a type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Namespace {
    Types,
    Values,
    Macros,
}

pub const NAMESPACES: [Namespace; 3] = [Namespace::Types, Namespace::Values, Namespace::Macros];

#[derive(Clone, Default, PartialEq)]
pub struct Found {
    pub targets: Vec<Id>,
    /// The imports and the modules that lead there.
    pub way: Vec<Id>,
    /// Whether it may be something that is no piece, such as an item of `std`.
    pub is_unknown: bool,
}

impl Found {
    pub fn add(&mut self, other: Self) {
        self.targets.extend(other.targets);
        self.way.extend(other.way);
        self.is_unknown |= other.is_unknown;
    }

    pub fn pieces(&self) -> impl Iterator<Item = Id> {
        self.way.iter().chain(&self.targets).copied()
    }

    fn is_empty(&self) -> bool {
        self.targets.is_empty() && !self.is_unknown
    }
}

pub struct Resolver {
    pub tree: Tree,
    /// What each glob imports from.
    globs: HashMap<Id, Found>,
}

/// One name that is looked for.
#[derive(Clone, Copy)]
struct Query<'a> {
    name: &'a str,
    namespace: Namespace,
    /// The module that must be able to see it.
    viewer: Id,
    /// The imports that are being followed. None can lead through itself.
    following: &'a [Id],
}

/// The modules that a query has searched, each with its viewer.
type Searched = HashSet<(Id, Id)>;

impl Resolver {
    pub fn new(tree: Tree) -> Self {
        let globs = HashMap::new();
        Self { tree, globs }
    }

    /// One glob may bring the module that the next starts from, so this goes round until none changes.
    pub fn follow_globs(&mut self) {
        let is_glob = |&id: &Id| self.tree[id].name.as_deref() == Some("*");
        let globs: Vec<Id> = self.tree.ids().filter(is_glob).collect();
        for _ in 0..=globs.len() {
            let source = |&id: &Id| {
                let mut found = self.import(id, Namespace::Types, &[]);
                // The way is followed again when the glob is kept.
                found.way.clear();
                found.targets.sort_unstable();
                found.targets.dedup();
                (id, found)
            };
            let sources = globs.iter().map(source).collect();
            if std::mem::replace(&mut self.globs, sources) == self.globs {
                return;
            }
        }
    }

    /// What a path means in a module.
    pub fn path(&self, module: Id, path: &[String], namespace: Namespace) -> Found {
        self.follow(module, path, namespace, &[])
    }

    /// What a leaf of a `use` imports, or for a glob, where from.
    pub fn import(&self, id: Id, namespace: Namespace, following: &[Id]) -> Found {
        let Kind::Import(leaf, _) = &self.tree[id].kind else {
            return Found::default();
        };
        let steps = leaf.path.iter().filter(|step| *step != "*");
        let path: Vec<String> = steps.map(plain_name).collect();
        let following = [following, &[id]].concat();
        self.follow(self.tree[id].module, &path, namespace, &following)
    }

    /// The types and traits without which this type cannot occur. Each is a list of what its name
    /// may mean.
    pub fn parts_of(&self, module: Id, kind: &TypePath, aliases: &[Id]) -> Vec<Vec<Id>> {
        let found = self.path(module, &kind.path, Namespace::Types);
        let all_parts = |module, kinds: &[TypePath], aliases: &[Id]| {
            let parts = |kind| self.parts_of(module, kind, aliases);
            kinds.iter().flat_map(parts).collect()
        };
        let is_alias = |&id: &Id| matches!(self.tree[id].kind, Kind::Alias(_));
        match found.targets[..] {
            [] => all_parts(module, &kind.arguments, aliases),
            _ if found.is_unknown => Vec::new(),
            // The arguments of a library's type do not count, since rustc can infer one that no
            // code names.
            _ if !found.targets.iter().any(is_alias) => vec![found.targets],
            [id] if !aliases.contains(&id) => match &self.tree[id].kind {
                Kind::Alias(meaning) => {
                    all_parts(self.tree[id].module, &meaning.0, &[aliases, &[id]].concat())
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn follow(&self, module: Id, path: &[String], last: Namespace, following: &[Id]) -> Found {
        let mut found = Found::default();
        for (index, name) in path.iter().enumerate() {
            let query = Query {
                name,
                namespace: if index + 1 == path.len() {
                    last
                } else {
                    Namespace::Types
                },
                viewer: module,
                following,
            };
            if index == 0 {
                found = self.first_step(module, query);
                continue;
            }
            for holder in std::mem::take(&mut found.targets) {
                found.way.push(holder);
                found.add(self.step(holder, query));
            }
        }
        found
    }

    fn first_step(&self, module: Id, query: Query) -> Found {
        let mut found = self.step(module, query);
        let is_meant = |&id: &Id| self.is_in(id, query.namespace);
        let inherited = self.tree.inherited(module, query.name).filter(is_meant);
        found.targets.extend(inherited);
        // It may be another crate, or a name of the prelude.
        found.is_unknown |= found.targets.is_empty() && query.namespace == Namespace::Types;
        found
    }

    fn step(&self, holder: Id, query: Query) -> Found {
        let only = |module| Found {
            targets: vec![module],
            ..Found::default()
        };
        match (&self.tree[holder].kind, query.name) {
            (Kind::Module, "crate") => only(ROOT),
            (Kind::Module, "super") => only(self.tree[holder].module),
            (_, "self") => only(holder),
            (Kind::Module, _) => self.in_module(holder, query, &mut Searched::new()),
            _ => Found {
                is_unknown: true,
                ..Found::default()
            },
        }
    }

    fn in_module(&self, module: Id, query: Query, searched: &mut Searched) -> Found {
        if !searched.insert((module, query.viewer)) {
            return Found::default();
        }
        let mut found = self.by_name(module, query);
        let is_named = !found.is_empty();
        if !self.is_certain(&found) {
            found.add(self.by_globs(module, query, searched));
        }
        // The two top levels become one, and the judge's code joins them. The solution's own names
        // come first for it.
        if module == ROOT || module == SOLUTION && !is_named && !self.is_certain(&found) {
            let other = if module == ROOT { SOLUTION } else { ROOT };
            found.add(self.in_module(other, query, searched));
            let is_ours = |top| !self.tree.named(top, query.name).is_empty();
            found.is_unknown |= found.is_empty() && ![ROOT, SOLUTION].into_iter().any(is_ours);
        }
        found
    }

    fn by_name(&self, module: Id, query: Query) -> Found {
        let mut found = Found::default();
        for &id in self.tree.named(module, query.name) {
            match self.tree[id].kind {
                _ if !self.can_see(query, id) => {}
                Kind::Import(..) => {
                    let imported = self.import(id, query.namespace, query.following);
                    if !imported.is_empty() {
                        found.way.push(id);
                        found.add(imported);
                    }
                }
                Kind::Call(_) | Kind::Other => {
                    found.way.push(id);
                    found.is_unknown = true;
                }
                _ if self.is_in(id, query.namespace) => found.targets.push(id),
                _ => {}
            }
        }
        found
    }

    fn by_globs(&self, module: Id, query: Query, searched: &mut Searched) -> Found {
        // Both the viewer and the glob's module must see the item, and so the module around the two.
        let holds_viewer = |&outer: &Id| self.tree.is_within(query.viewer, outer);
        let viewer = self
            .tree
            .outwards(module)
            .find(holds_viewer)
            .unwrap_or(ROOT);
        let inner = Query { viewer, ..query };
        let (mut known, mut unknown) = (Found::default(), Found::default());
        for &glob in self.tree.named(module, "*") {
            let Some(sources) = self.globs.get(&glob).filter(|_| self.can_see(query, glob)) else {
                continue;
            };
            let mut found = Found {
                is_unknown: sources.is_unknown,
                ..Found::default()
            };
            for &source in &sources.targets {
                match &self.tree[source].kind {
                    // A glob that may be turned off does not stand in for the next one.
                    Kind::Module if self.is_conditional(glob) => {
                        found.add(self.in_module(source, inner, &mut searched.clone()));
                    }
                    Kind::Module => found.add(self.in_module(source, inner, searched)),
                    Kind::Enum { variants } => found.is_unknown |= variants.contains(query.name),
                    _ => found.is_unknown = true,
                }
            }
            if !found.is_empty() {
                found.way.push(glob);
                let is_known = !found.targets.is_empty();
                if is_known { &mut known } else { &mut unknown }.add(found);
            }
        }
        // Two globs cannot give a name that is used two meanings.
        if !self.is_certain(&known) {
            known.add(unknown);
        }
        known
    }

    fn can_see(&self, query: Query, id: Id) -> bool {
        let piece = &self.tree[id];
        let is_exported = matches!(piece.kind, Kind::Macro { .. });
        let is_visible = is_exported || self.tree.is_within(query.viewer, piece.visible_in);
        is_visible && !query.following.contains(&id)
    }

    /// Whether the name is taken, whatever is turned on or off.
    fn is_certain(&self, found: &Found) -> bool {
        !found.targets.is_empty() && !found.pieces().any(|id| self.is_conditional(id))
    }

    fn is_conditional(&self, id: Id) -> bool {
        let piece = &self.tree[id];
        let is_written = matches!(self.tree[piece.parent].kind, Kind::Call(_));
        piece.attributes.contains("cfg") || is_written && self.is_conditional(piece.parent)
    }

    fn is_in(&self, id: Id, namespace: Namespace) -> bool {
        match self.tree[id].kind {
            Kind::Struct { is_value_too: true } => namespace != Namespace::Macros,
            Kind::Value => namespace == Namespace::Values,
            Kind::Macro { .. } => namespace == Namespace::Macros,
            _ => namespace == Namespace::Types,
        }
    }
}
