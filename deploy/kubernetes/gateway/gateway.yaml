apiVersion: apps/v1
kind: Deployment
metadata:
  name: server
spec:
  template:
    spec:
      containers:
        - name: server
          ports:
            - {name: http, containerPort: 8080}
          # Who may call: PARAVENT_API_KEYS, PARAVENT_PUBLIC or PARAVENT_PRIVATE_NETWORK.
          envFrom:
            - secretRef: {name: access}
---
apiVersion: v1
kind: Service
metadata:
  name: server
spec:
  ports:
    - {name: http, port: 8080, targetPort: http}
