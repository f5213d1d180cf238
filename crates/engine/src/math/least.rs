//! Choosing the least of several things, in little code.

/// The first of `items` with the least `key`. `Iterator::min_by_key` finds the same one, but is
/// compiled into two copies of the whole chain before it.
///
/// ```
/// assert_eq!(engine::math::least_by([3_i32, -2, 2], |it| it.abs()), Some(-2));
/// ```
#[inline]
pub fn least_by<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Option<T> {
    let mut least: Option<(K, T)> = None;
    for item in items {
        let key = key(&item);
        if least.as_ref().is_none_or(|(least, _)| key < *least) {
            least = Some((key, item));
        }
    }
    least.map(|(_, item)| item)
}
