//! Machinery: skip it if you came for the recursions. It is what marker types share. A marker type
//! stands for its parameters, and holds no data.

use core::marker::PhantomData;

/// The field of a marker type, since a struct must use its parameters.
///
/// A plain `PhantomData<T>` would claim to own a `T`. To learn whether the marker is `Send`, rustc
/// would then ask the same of `T`, and so on through a whole list, until it overflows.
pub type Holds<T> = PhantomData<fn() -> T>;

/// What `derive` would write for a marker type, without asking the same of its parameters. Any
/// field after the first is given as its value.
macro_rules! common_traits {
    ($Marker:ident<$($Parameter:ident),+> $(, $field:expr)?) => {
        impl<$($Parameter),+> Clone for $Marker<$($Parameter),+> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<$($Parameter),+> Copy for $Marker<$($Parameter),+> {}

        impl<$($Parameter),+> core::fmt::Debug for $Marker<$($Parameter),+> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(stringify!($Marker))
            }
        }

        impl<$($Parameter),+> Default for $Marker<$($Parameter),+> {
            fn default() -> Self {
                Self(core::marker::PhantomData $(, $field)?)
            }
        }

        impl<$($Parameter),+> PartialEq for $Marker<$($Parameter),+> {
            fn eq(&self, _: &Self) -> bool {
                true
            }
        }

        impl<$($Parameter),+> Eq for $Marker<$($Parameter),+> {}

        impl<$($Parameter),+> PartialOrd for $Marker<$($Parameter),+> {
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        impl<$($Parameter),+> Ord for $Marker<$($Parameter),+> {
            fn cmp(&self, _: &Self) -> core::cmp::Ordering {
                core::cmp::Ordering::Equal
            }
        }

        impl<$($Parameter),+> core::hash::Hash for $Marker<$($Parameter),+> {
            fn hash<H: core::hash::Hasher>(&self, _: &mut H) {}
        }
    };
}
pub(crate) use common_traits;
