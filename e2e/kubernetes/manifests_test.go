// Package kubernetes_test checks the manifests without a cluster.
package kubernetes_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

func strictDecoder(t *testing.T) runtime.Decoder {
	t.Helper()
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(appsv1.AddToScheme, corev1.AddToScheme, networkingv1.AddToScheme, policyv1.AddToScheme)
	require.NoError(t, builder.AddToScheme(scheme))
	return serializer.NewCodecFactory(scheme, serializer.EnableStrict).UniversalDeserializer()
}

// build returns every object, by kind and name.
func build(t *testing.T) map[string]runtime.Object {
	t.Helper()
	resources, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(filesys.MakeFsOnDisk(), "../../deploy/kubernetes")
	require.NoError(t, err)
	objects, decoder := map[string]runtime.Object{}, strictDecoder(t)
	for _, resource := range resources.Resources() {
		name := resource.GetKind() + "/" + resource.GetName()
		data, err := resource.AsYAML()
		require.NoError(t, err)
		objects[name], _, err = decoder.Decode(data, nil, nil)
		require.NoError(t, err, name)
	}
	return objects
}

func TestTheDecoderRefusesAMisspeltField(t *testing.T) {
	_, _, err := strictDecoder(t).Decode([]byte("apiVersion: v1\nkind: Service\nspec: {clusterIp: None}"), nil, nil)
	require.ErrorContains(t, err, `unknown field "spec.clusterIp"`)
}

func TestEveryServerIsDeployedWithProbesAndLimits(t *testing.T) {
	objects := build(t)
	mains, err := filepath.Glob("../../services/*/cmd/*")
	require.NoError(t, err)
	require.NotEmpty(t, mains)
	for _, main := range append(mains, "gateway") {
		name := filepath.Base(main)
		t.Run(name, func(t *testing.T) {
			deployment, ok := objects["Deployment/"+name].(*appsv1.Deployment)
			require.True(t, ok, "no Deployment")
			assert.Greater(t, deployment.Spec.MinReadySeconds, int32(30+2), "a DNS cache of 30 s, and 2 s between look-ups")
			pod := deployment.Spec.Template
			container := pod.Spec.Containers[0]
			assert.Equal(t, "paravent-"+name+":dev", container.Image)
			assert.Equal(t, "/livez", container.LivenessProbe.HTTPGet.Path)
			assert.Equal(t, "/readyz", container.ReadinessProbe.HTTPGet.Path)
			assert.Positive(t, container.Resources.Limits.Memory().Value())
			assert.True(t, *pod.Spec.SecurityContext.RunAsNonRoot)
			assert.True(t, *container.SecurityContext.ReadOnlyRootFilesystem)
			assert.Equal(t, []corev1.Capability{"ALL"}, container.SecurityContext.Capabilities.Drop)
			assert.Equal(t, "paravent", pod.Labels["app.kubernetes.io/part-of"], "the network policy goes by this label")
			for _, volume := range pod.Spec.Volumes {
				if volume.ConfigMap != nil {
					assert.Contains(t, objects, "ConfigMap/"+volume.ConfigMap.Name)
				}
			}

			own := map[string]string{"app.kubernetes.io/name": name}
			service := objects["Service/"+name].(*corev1.Service)
			assert.Subset(t, pod.Labels, own)
			assert.Equal(t, own, deployment.Spec.Selector.MatchLabels)
			assert.Equal(t, own, service.Spec.Selector)
			assert.Equal(t, own, objects["PodDisruptionBudget/"+name].(*policyv1.PodDisruptionBudget).Spec.Selector.MatchLabels)
			assert.Equal(t, name != "gateway", service.Spec.ClusterIP == corev1.ClusterIPNone, "services are headless")
			for _, port := range service.Spec.Ports {
				assert.True(t, slices.ContainsFunc(container.Ports, func(p corev1.ContainerPort) bool {
					return p.Name == port.TargetPort.StrVal && p.ContainerPort == port.Port
				}), "no container port for %s", port.Name)
			}
		})
	}
}
