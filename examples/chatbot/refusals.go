package main

import (
	"fmt"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"
)

// errorInfo returns the part of an error to branch on, or nil.
func errorInfo(err error) *errdetails.ErrorInfo {
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok {
			return info
		}
	}
	return nil
}

// tellRefusal passes on what the player can put right, and returns any other error.
func tellRefusal(err error) error {
	for _, detail := range status.Convert(err).Details() {
		switch detail := detail.(type) {
		case *errdetails.PreconditionFailure:
			for _, violation := range detail.GetViolations() {
				fmt.Printf("  bot> Rule %s says no: %s\n", violation.GetSubject(), violation.GetDescription())
			}
			return nil
		case *errdetails.BadRequest:
			for _, violation := range detail.GetFieldViolations() {
				fmt.Printf("  bot> Check %s: %s\n", violation.GetField(), violation.GetDescription())
			}
			return nil
		}
	}
	return err
}
