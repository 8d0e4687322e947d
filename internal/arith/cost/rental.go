package cost

// Rental decides when to build a cache, if nobody knows how often it will be used.
//
// That is the ski-rental problem: rent skis until the rent that has been paid equals their price, and then buy them.
// However long the skiing goes on, that costs at most twice as much as the best choice in hindsight. Here the rent is
// the work of answering without the cache, and the price is the work of building it, in any one unit.
//
// The zero value has paid nothing.
type Rental struct{ paid float64 }

// Pay records work that the cache would have saved.
func (r *Rental) Pay(rent float64) { r.paid += rent }

// Paid returns the sum of the rents.
func (r Rental) Paid() float64 { return r.paid }

// IsDue reports whether it is time to build a cache of the given price.
func (r Rental) IsDue(price float64) bool { return r.paid >= price }
