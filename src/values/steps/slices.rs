//! Stored moves. Stable Rust can't size one array by a generic list, so each piece of the list
//! becomes an array of its own, and a tree links them.

#[derive(Clone, Copy)]
pub enum Slices<'a, T> {
    One(&'a [T]),
    Pair { first: &'a Self, second: &'a Self, len: usize },
}

impl<'a, T> Slices<'a, T> {
    pub const fn pair(first: &'a Self, second: &'a Self) -> Self {
        Self::Pair { first, second, len: first.len() + second.len() }
    }

    #[inline]
    pub const fn len(&self) -> usize {
        match *self {
            Self::One(slice) => slice.len(),
            Self::Pair { len, .. } => len,
        }
    }

    pub const fn get(&self, index: usize) -> &'a T {
        let (slice, index) = self.locate(index);
        &slice[index]
    }

    /// The slice that has the item at `index`, which is below `len()`, and its index there.
    #[inline]
    pub const fn locate(&self, mut index: usize) -> (&'a [T], usize) {
        let mut tree = self;
        loop {
            match *tree {
                Self::One(slice) => return (slice, index),
                Self::Pair { first, .. } if index < first.len() => tree = first,
                Self::Pair { first, second, .. } => (tree, index) = (second, index - first.len()),
            }
        }
    }
}
