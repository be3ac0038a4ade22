apiVersion: apps/v1
kind: Deployment
metadata:
  name: server
spec:
  template:
    spec:
      containers:
        - name: server
          env:
            - {name: PARAVENT_PRIVATE_NETWORK, value: "true"}
            # Replicas share a PostgreSQL, which these manifests do not run.
            - name: PARAVENT_DATABASE
              valueFrom:
                secretKeyRef: {name: database, key: url}
            # The service checks the key of a managed campaign itself.
            - name: PARAVENT_MANAGER_KEYS
              valueFrom:
                secretKeyRef: {name: access, key: PARAVENT_API_KEYS, optional: true}
---
apiVersion: v1
kind: Service
metadata:
  name: server
spec:
  clusterIP: None
