// Package oapicodegen pins the public generator with which CI makes a REST client from the OpenAPI document.
// It is a module of its own, so that the generator and the other tools do not choose each other's dependencies.
package oapicodegen

import _ "github.com/oapi-codegen/runtime" // A generated client imports it.
