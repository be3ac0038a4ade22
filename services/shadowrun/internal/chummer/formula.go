package chummer

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"strings"
)

// plainSigns undoes the typography of figures that were copied from a book.
var plainSigns = strings.NewReplacer("–", "-", "−", "-", "÷", "/", "×", "*")

// evaluate works out a formula such as "STR/2+3" or "min(STR,4)+2", rounded up. Chummer's formulas are also Go expressions.
func evaluate(formula string, variables map[string]int) (int, bool) {
	const longest = 64 // bytes, which bounds the parser's work
	if len(formula) > longest {
		return 0, false
	}
	expression, err := parser.ParseExpr(plainSigns.Replace(formula))
	if err != nil {
		return 0, false
	}
	value := math.Ceil(valueOf(expression, variables))
	if math.IsNaN(value) || math.Abs(value) > math.MaxInt16 {
		return 0, false
	}
	return int(value), true
}

// valueOf is NaN for anything but arithmetic on whole numbers and the variables.
func valueOf(expression ast.Expr, variables map[string]int) float64 {
	switch e := expression.(type) {
	case *ast.BasicLit:
		if number, ok := parseNumber(e.Value); ok {
			return float64(number)
		}
	case *ast.Ident:
		if number, ok := variables[e.Name]; ok {
			return float64(number)
		}
	case *ast.ParenExpr:
		return valueOf(e.X, variables)
	case *ast.UnaryExpr:
		if e.Op == token.ADD || e.Op == token.SUB {
			return apply(e.Op, 0, valueOf(e.X, variables))
		}
	case *ast.BinaryExpr:
		return apply(e.Op, valueOf(e.X, variables), valueOf(e.Y, variables))
	case *ast.CallExpr:
		if function, ok := e.Fun.(*ast.Ident); ok && function.Name == "min" && len(e.Args) == 2 {
			return min(valueOf(e.Args[0], variables), valueOf(e.Args[1], variables))
		}
	}
	return math.NaN()
}

func apply(operator token.Token, left, right float64) float64 {
	switch operator {
	case token.ADD:
		return left + right
	case token.SUB:
		return left - right
	case token.MUL:
		return left * right
	case token.QUO:
		return left / right
	default:
		return math.NaN()
	}
}

// rated reads a figure that may depend on its item's rating, such as "Rating" or "-Rating". One that is unreadable is 0, with a warning.
func (im *importer) rated(at place, e *element, field string, rating int) int {
	text := e.get(field)
	if text == "" {
		return 0
	}
	value, ok := evaluate(text, map[string]int{"Rating": rating})
	if !ok {
		im.warnUnreadable(at, field, text)
	}
	return value
}
