//! The macro that declares a table to which a game's catalog can add rows.

/// Declares a [`Named`](super::Named) enum with its printed rows, and spare values that stand for added ones. `$rows` is
/// the table's field in [`Rows`](super::rows::Rows).
macro_rules! open_table {
    (
        $(#[$meta:meta])* pub enum $type:ident($kind:literal, $bits:ty) with fn $column:ident -> $facts:ty {
            $($value:ident $id:literal $name:literal => $fact:expr,)*
        }
        and $rows:ident [$($spare:ident)+]
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $(#[doc = $name] $value,)*
            $(#[doc(hidden)] $spare,)+
        }

        impl $type {
            /// How many rows are printed.
            pub(crate) const PRINTED: usize = [$($id,)*].len();
            /// How many values there are, spare ones included.
            pub(crate) const COUNT: usize = Self::PRINTED + [$(Self::$spare,)+].len();
            pub(super) const EVERY_SLOT: [Self; Self::COUNT] = [$(Self::$value,)* $(Self::$spare,)+];
            pub(super) const PRINTED_FACTS: [$facts; Self::PRINTED] = [$($fact,)*];

            #[inline]
            fn added(self) -> Option<$crate::catalog::rows::CatalogRow<$facts>> {
                $crate::catalog::game_catalog::added_row(|rows| &rows.$rows, self as usize - Self::PRINTED)
            }

            #[inline]
            pub(super) fn $column(self) -> $facts {
                static FACTS: [$facts; $type::PRINTED] = $type::PRINTED_FACTS;
                match FACTS.get(self as usize) {
                    Some(facts) => *facts,
                    None => self.added().expect(concat!("an added ", $kind, " is read with its catalog in force")).facts,
                }
            }
        }

        /// The first value, which also pads fixed-size lists.
        impl Default for $type {
            fn default() -> Self {
                Self::EVERY_SLOT[0]
            }
        }

        impl $crate::catalog::Named for $type {
            const KIND: &'static str = $kind;
            const ALL: &'static [Self] = &[$(Self::$value,)*];
            const SLOTS: &'static [Self] = &Self::EVERY_SLOT;
            type Bits = $bits;

            fn id(self) -> &'static str {
                static IDS: [&str; $type::PRINTED] = [$($id,)*];
                IDS.get(self as usize).copied().or_else(|| Some(self.added()?.id)).unwrap_or("added")
            }

            fn name(self) -> &'static str {
                static NAMES: [&str; $type::PRINTED] = [$($name,)*];
                $crate::catalog::game_catalog::new_name(self.id())
                    .or_else(|| NAMES.get(self as usize).copied())
                    .or_else(|| Some(self.added()?.name))
                    .unwrap_or(concat!("an added ", $kind))
            }

            #[inline]
            fn index(self) -> usize {
                self as usize
            }

            $crate::catalog::at_index!($($value)* $($spare)+);

            #[inline]
            fn known() -> $crate::catalog::Set<Self> {
                let added = $crate::catalog::game_catalog::added_rows(|rows| &rows.$rows);
                $crate::catalog::Set::first_rows(Self::PRINTED + added)
            }
        }

        $crate::catalog::spelled_by_id!($type);
    };
}

pub(super) use open_table;
