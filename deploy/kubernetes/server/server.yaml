apiVersion: apps/v1
kind: Deployment
metadata:
  name: server
spec:
  replicas: 2
  # Callers must find a new pod before an old one stops, and cluster DNS may cache the old list for 30 s.
  minReadySeconds: 35
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: server
          image: server
          ports:
            - {name: grpc, containerPort: 9090}
            - {name: admin, containerPort: 9091}
          env:
            - {name: GOMEMLIMIT, value: 400MiB}
            # A stopping pod takes a moment to leave its Service.
            - {name: PARAVENT_DRAIN_DELAY, value: 5s}
          livenessProbe:
            httpGet: {path: /livez, port: admin}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: admin}
            periodSeconds: 3
            timeoutSeconds: 3
          resources:
            requests: {cpu: 100m, memory: 64Mi}
            limits: {cpu: "2", memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: server
spec:
  ports:
    - {name: grpc, port: 9090, targetPort: grpc, appProtocol: kubernetes.io/h2c}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: server
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {}
