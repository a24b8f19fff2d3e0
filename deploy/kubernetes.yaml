apiVersion: apps/v1
kind: Deployment
metadata:
  name: decant
spec:
  replicas: 3
  selector:
    matchLabels: {app: decant}
  template:
    metadata:
      labels: {app: decant}
    spec:
      # Or a Service named decant would set DECANT_PORT to a URL.
      enableServiceLinks: false
      # Longer than --grace and the few seconds that follow it.
      terminationGracePeriodSeconds: 20
      containers:
        - name: decant
          image: decant # Push the image of deploy/Dockerfile, and name it here.
          env:
            - {name: DECANT_METRICS_PORT, value: "9464"}
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: metrics, containerPort: 9464}
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {memory: 1Gi}
          startupProbe:
            grpc: {port: 50051}
            periodSeconds: 1
            failureThreshold: 30
          readinessProbe:
            grpc: {port: 50051}
            periodSeconds: 5
          livenessProbe:
            grpc: {port: 50051}
            timeoutSeconds: 5
          securityContext:
            runAsNonRoot: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
---
# Headless, so that the name resolves to every pod and clients can balance calls, not connections.
apiVersion: v1
kind: Service
metadata:
  name: decant
spec:
  clusterIP: None
  selector: {app: decant}
  ports:
    - {name: grpc, port: 50051}
