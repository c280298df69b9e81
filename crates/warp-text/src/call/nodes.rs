//! LeetCode's lists and trees. A solution may add to `ListNode` or bring its own, so the types are
//! defined in its crate, and we know them only through two traits.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

pub(super) type Tree<N> = Option<Rc<RefCell<N>>>;

pub trait ListLike: Sized {
    fn from_parts(value: i32, next: Option<Box<Self>>) -> Self;
    fn into_parts(self) -> (i32, Option<Box<Self>>);
}

pub trait TreeLike: Sized {
    fn from_value(value: i32) -> Self;
    fn value_and_children(&mut self) -> (i32, [&mut Tree<Self>; 2]);
}

pub fn list_from<N: ListLike>(values: Vec<i32>) -> Result<Option<Box<N>>, String> {
    let prepend = |next, value| Some(Box::new(N::from_parts(value, next)));
    Ok(values.into_iter().rfold(None, prepend))
}

pub fn list_to<N: ListLike>(mut list: Option<Box<N>>) -> Vec<i32> {
    let mut values = Vec::new();
    while let Some(node) = list {
        let (value, next) = node.into_parts();
        values.push(value);
        list = next;
    }
    values
}

/// The values come level by level, with `None` for a missing child.
pub fn tree_from<N: TreeLike>(values: Vec<Option<i32>>) -> Result<Tree<N>, String> {
    let node = |value: Option<i32>| Some(Rc::new(RefCell::new(N::from_value(value?))));
    let mut nodes = values.into_iter().map(node);
    let root = nodes.next().flatten();
    let mut parents: VecDeque<_> = root.iter().cloned().collect();
    while let Some(parent) = parents.pop_front() {
        for child in parent.borrow_mut().value_and_children().1 {
            *child = nodes.next().flatten();
            parents.extend(child.clone());
        }
    }
    match nodes.flatten().next() {
        Some(_) => Err("a value of the tree has no parent, because of a `null` before it".into()),
        None => Ok(root),
    }
}

pub fn tree_to<N: TreeLike>(tree: Tree<N>) -> Vec<Option<i32>> {
    let value = |place: Tree<N>| Some(place?.borrow_mut().value_and_children().0);
    let mut values: Vec<_> = places(tree).into_iter().map(value).collect();
    while values.pop_if(|it| it.is_none()).is_some() {}
    values
}

pub(super) fn find<N: TreeLike>(tree: &Tree<N>, value: i32) -> Tree<N> {
    let mut nodes = places(tree.clone()).into_iter().flatten();
    nodes.find(|node| node.borrow_mut().value_and_children().0 == value)
}

/// The root and every node's two children, level by level.
fn places<N: TreeLike>(tree: Tree<N>) -> Vec<Tree<N>> {
    let (mut places, mut next) = (vec![tree], 0);
    while let Some(place) = places.get(next).cloned() {
        if let Some(node) = place {
            places.extend(
                node.borrow_mut()
                    .value_and_children()
                    .1
                    .map(|it| it.clone()),
            );
        }
        next += 1;
    }
    places
}

/// Defines `ListNode` or `TreeNode` as LeetCode does.
#[doc(hidden)]
#[macro_export]
macro_rules! define {
    (ListNode) => {
        #[allow(dead_code, missing_docs)]
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct ListNode {
            pub val: i32,
            pub next: Option<Box<ListNode>>,
        }

        #[allow(dead_code, missing_docs)]
        impl ListNode {
            fn new(val: i32) -> Self {
                Self { val, next: None }
            }
        }
    };
    (TreeNode) => {
        #[allow(dead_code, missing_docs)]
        #[derive(Debug, PartialEq, Eq)]
        pub struct TreeNode {
            pub val: i32,
            pub left: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
            pub right: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
        }

        #[allow(dead_code, missing_docs)]
        impl TreeNode {
            pub fn new(val: i32) -> Self {
                let (left, right) = (None, None);
                Self { val, left, right }
            }
        }
    };
}

/// Lets us read and write the `ListNode` or the `TreeNode` that is in scope.
#[doc(hidden)]
#[macro_export]
macro_rules! connect {
    (ListNode) => {
        impl $crate::ListLike for ListNode {
            fn from_parts(val: i32, next: Option<Box<Self>>) -> Self {
                Self { val, next }
            }

            fn into_parts(mut self) -> (i32, Option<Box<Self>>) {
                (self.val, self.next.take())
            }
        }
    };
    (TreeNode) => {
        impl $crate::TreeLike for TreeNode {
            fn from_value(val: i32) -> Self {
                let (left, right) = (None, None);
                Self { val, left, right }
            }

            fn value_and_children(
                &mut self,
            ) -> (i32, [&mut Option<std::rc::Rc<std::cell::RefCell<Self>>>; 2]) {
                (self.val, [&mut self.left, &mut self.right])
            }
        }
    };
}
