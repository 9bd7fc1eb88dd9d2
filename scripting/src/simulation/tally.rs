//! Numbers added up deal by deal. Games of one deal go much alike, so it is deals and not games that are independent.

/// Whole sums, from which the spread between deals follows. The numbers of one deal must come together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) deals: u64,
    pub(super) count: u64,
    pub(super) sum: i64,
    /// Over the deals: each one's sum squared, its sum times its count, and its count squared.
    products: [i128; 3],
    /// The last deal, with its sum and its count so far.
    last: Option<(u32, i64, i64)>,
}

impl Tally {
    pub(super) fn add(&mut self, deal: u32, value: i64) {
        let (sum, count) = match self.last {
            Some((last_deal, sum, count)) if last_deal == deal => (sum, count),
            _ => (0, 0),
        };
        let products = |sum: i64, count: i64| {
            let (sum, count) = (i128::from(sum), i128::from(count));
            [sum * sum, sum * count, count * count]
        };
        let before = products(sum, count);
        let after = products(sum + value, count + 1);
        *self = Tally {
            deals: self.deals + u64::from(count == 0),
            count: self.count + 1,
            sum: self.sum + value,
            products: std::array::from_fn(|index| self.products[index] - before[index] + after[index]),
            last: Some((deal, sum + value, count + 1)),
        };
    }

    pub(super) fn mean(self) -> f64 {
        self.sum as f64 / self.count.max(1) as f64
    }

    /// The variance of the mean, by the usual estimate for a sample of clusters. It needs two deals.
    pub(super) fn variance_of_mean(self) -> f64 {
        let [squares, crossed, counts] = self.products.map(|it| it as f64);
        let mean = self.mean();
        let scatter = (squares - 2.0 * mean * crossed + mean * mean * counts).max(0.0);
        let (deals, count) = (self.deals as f64, self.count as f64);
        scatter * deals / (deals - 1.0) / (count * count)
    }

    /// How much of an independent observation each number is worth, given the variance of a single one. This is Kish's
    /// effective sample size over the count, and that size is kept between the number of deals and the count.
    pub(super) fn weight(self, variance_of_one: f64) -> f64 {
        if self.deals == self.count {
            return 1.0;
        }
        let (deals, count) = (self.deals as f64, self.count as f64);
        let is_measurable = self.deals > 1 && variance_of_one > 0.0;
        let effective = if is_measurable { variance_of_one / self.variance_of_mean() } else { deals };
        effective.clamp(deals, count) / count
    }
}
