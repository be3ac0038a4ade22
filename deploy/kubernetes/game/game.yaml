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
            - {name: PARAVENT_PACKS, value: /packs}
          volumeMounts:
            - {name: packs, mountPath: /packs, readOnly: true}
      volumes:
        - name: packs
          configMap: {name: packs}
---
# Headless, so that the gateway sees each replica and spreads calls, not connections.
apiVersion: v1
kind: Service
metadata:
  name: server
spec:
  clusterIP: None
