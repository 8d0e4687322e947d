package horsewalk

// The JSON forms of the types that keep their fields to themselves.
// Each zero value is {}, and an unknown key is an error.

import (
	"bytes"
	"encoding/json"
)

func decodeStrictly[T any](data []byte) (value T, err error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&value)
	return value, err
}

// listed returns points that JSON writes as a list even if there are none.
func listed(points []Point) []Point { return append([]Point{}, points...) }

type pieceJSON struct {
	Moves []Point `json:",omitzero"`
}

// MarshalJSON writes {} for the horse, and for any other piece its moves, as in {"Moves":[{"X":1,"Y":2}]}.
func (p Piece) MarshalJSON() ([]byte, error) {
	if !p.unhobbled {
		return json.Marshal(pieceJSON{})
	}
	return json.Marshal(pieceJSON{listed(p.moves)})
}

// UnmarshalJSON undoes MarshalJSON.
func (p *Piece) UnmarshalJSON(data []byte) error {
	form, err := decodeStrictly[*pieceJSON](data)
	if err != nil || form == nil {
		return err
	}
	*p = Horse()
	if form.Moves != nil {
		*p = Custom(form.Moves...)
	}
	return nil
}

type pointsJSON struct {
	At       []Point `json:",omitzero"`
	Anywhere bool    `json:",omitzero"`
}

// MarshalJSON writes {"At":[{"X":7,"Y":7}]}, {"Anywhere":true}, or {} for the zero value.
func (s Points) MarshalJSON() ([]byte, error) {
	if !s.given || s.anywhere {
		return json.Marshal(pointsJSON{Anywhere: s.anywhere})
	}
	return json.Marshal(pointsJSON{At: listed(s.list)})
}

// UnmarshalJSON undoes MarshalJSON.
func (s *Points) UnmarshalJSON(data []byte) error {
	switch form, err := decodeStrictly[*pointsJSON](data); {
	case err != nil || form == nil:
		return err
	case form.Anywhere && form.At != nil:
		return inputErrorf("Points", "a set of points cannot be both At and Anywhere")
	case form.Anywhere:
		*s = Anywhere()
	case form.At != nil:
		*s = At(form.At...)
	default:
		*s = Points{}
	}
	return nil
}

type stepsJSON struct {
	Min       *int64 `json:",omitzero"`
	Max       *int64 `json:",omitzero"`
	Shortest  bool   `json:",omitzero"`
	AnyLength bool   `json:",omitzero"`
}

// MarshalJSON writes {"Min":0,"Max":6}, {"Shortest":true}, {"AnyLength":true}, or {} for the zero value.
func (s Steps) MarshalJSON() ([]byte, error) {
	if s.isRange() {
		return json.Marshal(stepsJSON{Min: &s.min, Max: &s.max})
	}
	return json.Marshal(stepsJSON{Shortest: s == Shortest(), AnyLength: s == AnyLength()})
}

// UnmarshalJSON undoes MarshalJSON.
func (s *Steps) UnmarshalJSON(data []byte) error {
	switch form, err := decodeStrictly[*stepsJSON](data); {
	case err != nil || form == nil:
		return err
	case *form == stepsJSON{}:
		*s = Steps{}
	case *form == stepsJSON{Shortest: true}:
		*s = Shortest()
	case *form == stepsJSON{AnyLength: true}:
		*s = AnyLength()
	case form.Min != nil && form.Max != nil && !form.Shortest && !form.AnyLength:
		*s = Between(*form.Min, *form.Max)
	default:
		return inputErrorf("Steps", "steps need both Min and Max, or else Shortest or AnyLength alone")
	}
	return nil
}
