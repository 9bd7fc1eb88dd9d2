//! A small linear program that gains constraints as it is solved, by the dual simplex method.
//!
//! It only adds, multiplies and divides, in a fixed order, so it gives the same answer on every machine.

/// A constraint that is broken by less than this is kept.
pub(super) const SLACK: f64 = 1e-10;
/// To divide by a smaller rate would magnify rounding errors.
const LEAST_PIVOT: f64 = 1e-7;
/// Costs this close are equal, which leaves room to pick a large pivot.
const COST_NOISE: f64 = 1e-13;

/// Makes a sum of variables as small as it can be. No variable and no cost is negative.
///
/// Each constraint has a variable too, which is how much it has to spare. Those are numbered after the others.
pub(super) struct LinearProgram {
    variables: usize,
    next_constraint: usize,
    /// The variables that are at zero, and what it would cost to raise each.
    at_zero: Vec<usize>,
    costs: Vec<f64>,
    others: Vec<BasicVariable>,
}

/// A variable that follows from those at zero.
struct BasicVariable {
    variable: usize,
    value: f64,
    /// How it changes as each of them is raised.
    rates: Vec<f64>,
}

impl LinearProgram {
    pub(super) fn new(costs: Vec<f64>) -> Self {
        let variables = costs.len();
        Self { variables, next_constraint: variables, at_zero: (0..variables).collect(), costs, others: Vec::new() }
    }

    /// Requires that `constant` plus the weighted sum of the variables is not negative. Returns the constraint's number.
    pub(super) fn require(&mut self, constant: f64, weights: &[f64]) -> usize {
        let weight = |variable: usize| weights.get(variable).copied().unwrap_or(0.0);
        let rates = self.at_zero.iter().map(|variable| weight(*variable)).collect();
        let mut spare = BasicVariable { variable: self.next_constraint, value: constant, rates };
        for other in &self.others {
            let weight = weight(other.variable);
            if weight != 0.0 {
                spare.value += weight * other.value;
                add_multiple(&mut spare.rates, weight, &other.rates);
            }
        }
        self.others.push(spare);
        self.next_constraint += 1;
        self.next_constraint - 1
    }

    /// Mends the constraint that is most broken. Returns false if none is, and the program is therefore solved.
    pub(super) fn improve(&mut self) -> bool {
        let mut worst: Option<(usize, f64)> = None;
        for (index, other) in self.others.iter().enumerate().filter(|(_, other)| other.value < -SLACK) {
            let length: f64 = other.rates.iter().map(|rate| rate * rate).sum();
            let distance = other.value * other.value / (1.0 + length);
            if worst.is_none_or(|(_, most)| distance > most) {
                worst = Some((index, distance));
            }
        }
        let Some((row, _)) = worst else { return false };
        match self.cheapest_remedy(row) {
            Some(column) => self.pivot(row, column),
            // Every program here can be solved, so only rounding has broken this constraint.
            None => self.others[row].value = 0.0,
        }
        true
    }

    /// The variable at zero that raises a basic one at the least cost.
    fn cheapest_remedy(&self, row: usize) -> Option<usize> {
        let rates = &self.others[row].rates;
        let remedies = || (0..rates.len()).filter(|column| rates[*column] > LEAST_PIVOT);
        let least = remedies().map(|column| (self.costs[column] + COST_NOISE) / rates[column]).reduce(f64::min)?;
        let cheapest = remedies().filter(|column| self.costs[*column] / rates[*column] <= least);
        cheapest.max_by(|one, other| rates[*one].total_cmp(&rates[*other]))
    }

    /// Has a basic variable change places with one that is at zero.
    fn pivot(&mut self, row: usize, column: usize) {
        let mut raised = self.others.swap_remove(row);
        let scale = -1.0 / raised.rates[column];
        std::mem::swap(&mut raised.variable, &mut self.at_zero[column]);
        raised.value *= scale;
        raised.rates[column] = -1.0;
        for rate in &mut raised.rates {
            *rate *= scale;
        }
        for other in &mut self.others {
            let rate = std::mem::take(&mut other.rates[column]);
            if rate.abs() > COST_NOISE {
                other.value += rate * raised.value;
                add_multiple(&mut other.rates, rate, &raised.rates);
            }
        }
        let cost = std::mem::take(&mut self.costs[column]);
        add_multiple(&mut self.costs, cost, &raised.rates);
        for cost in &mut self.costs {
            *cost = cost.max(0.0);
        }
        self.others.push(raised);
    }

    /// The value of each variable.
    pub(super) fn values(&self) -> Vec<f64> {
        let mut values = vec![0.0; self.variables];
        for other in self.others.iter().filter(|other| other.variable < self.variables && other.value > SLACK) {
            values[other.variable] = other.value;
        }
        values
    }

    /// What a constraint adds to the cost, for each unit of its constant.
    pub(super) fn price(&self, constraint: usize) -> f64 {
        self.at_zero.iter().position(|it| *it == constraint).map_or(0.0, |column| self.costs[column])
    }

    /// Whether a constraint has room to spare.
    pub(super) fn is_idle(&self, constraint: usize) -> bool {
        self.others.iter().any(|other| other.variable == constraint && other.value > SLACK)
    }

    /// How many numbers one step may change.
    pub(super) fn size(&self) -> usize {
        self.others.len() * self.variables
    }
}

pub(super) fn add_multiple(sums: &mut [f64], times: f64, terms: &[f64]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += times * term;
    }
}
