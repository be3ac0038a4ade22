package gateway

// ServiceNames lists the services that the gateway exposes.
func ServiceNames() []string {
	var names []string
	for _, s := range services {
		names = append(names, s.name)
	}
	return names
}
