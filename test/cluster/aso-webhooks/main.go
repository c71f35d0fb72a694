// Serves Azure Service Operator's own defaulting, validating and conversion webhooks, without its controllers.
// Usage: aso-webhooks CERTIFICATE KEY. It listens on a free loopback port, and prints the address.
package main

import (
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"strings"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/runtime"
	runtimelog "sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
	"sigs.k8s.io/controller-runtime/pkg/webhook/conversion"

	authApi2020 "github.com/Azure/azure-service-operator/v2/api/authorization/v1api20200801preview"
	authApi2020Storage "github.com/Azure/azure-service-operator/v2/api/authorization/v1api20200801preview/storage"
	authApi2020Hooks "github.com/Azure/azure-service-operator/v2/api/authorization/v1api20200801preview/webhook"
	authApi2022 "github.com/Azure/azure-service-operator/v2/api/authorization/v1api20220401"
	authApi2022Storage "github.com/Azure/azure-service-operator/v2/api/authorization/v1api20220401/storage"
	authApi2022Hooks "github.com/Azure/azure-service-operator/v2/api/authorization/v1api20220401/webhook"
	auth2020 "github.com/Azure/azure-service-operator/v2/api/authorization/v20200801preview"
	auth2020Storage "github.com/Azure/azure-service-operator/v2/api/authorization/v20200801preview/storage"
	auth2020Hooks "github.com/Azure/azure-service-operator/v2/api/authorization/v20200801preview/webhook"
	auth2022 "github.com/Azure/azure-service-operator/v2/api/authorization/v20220401"
	auth2022Storage "github.com/Azure/azure-service-operator/v2/api/authorization/v20220401/storage"
	auth2022Hooks "github.com/Azure/azure-service-operator/v2/api/authorization/v20220401/webhook"
	identity2018 "github.com/Azure/azure-service-operator/v2/api/managedidentity/v1api20181130"
	identity2018Storage "github.com/Azure/azure-service-operator/v2/api/managedidentity/v1api20181130/storage"
	identity2018Hooks "github.com/Azure/azure-service-operator/v2/api/managedidentity/v1api20181130/webhook"
	identity2022 "github.com/Azure/azure-service-operator/v2/api/managedidentity/v1api20220131preview"
	identity2022Storage "github.com/Azure/azure-service-operator/v2/api/managedidentity/v1api20220131preview/storage"
	identity2022Hooks "github.com/Azure/azure-service-operator/v2/api/managedidentity/v1api20220131preview/webhook"
	identity2023 "github.com/Azure/azure-service-operator/v2/api/managedidentity/v1api20230131"
	identity2023Storage "github.com/Azure/azure-service-operator/v2/api/managedidentity/v1api20230131/storage"
	identity2023Hooks "github.com/Azure/azure-service-operator/v2/api/managedidentity/v1api20230131/webhook"
	"github.com/Azure/azure-service-operator/v2/internal/util/cel"
)

var versions = runtime.NewSchemeBuilder(
	authApi2020.AddToScheme, authApi2020Storage.AddToScheme,
	authApi2022.AddToScheme, authApi2022Storage.AddToScheme,
	auth2020.AddToScheme, auth2020Storage.AddToScheme,
	auth2022.AddToScheme, auth2022Storage.AddToScheme,
	identity2018.AddToScheme, identity2018Storage.AddToScheme,
	identity2022.AddToScheme, identity2022Storage.AddToScheme,
	identity2023.AddToScheme, identity2023Storage.AddToScheme,
)

type hooks interface {
	admission.CustomDefaulter
	admission.CustomValidator
}

var hooksByKind = map[runtime.Object]hooks{
	&authApi2020.RoleAssignment{}:               &authApi2020Hooks.RoleAssignment{},
	&authApi2022.RoleAssignment{}:               &authApi2022Hooks.RoleAssignment{},
	&authApi2022.RoleDefinition{}:               &authApi2022Hooks.RoleDefinition{},
	&auth2020.RoleAssignment{}:                  &auth2020Hooks.RoleAssignment{},
	&auth2022.RoleAssignment{}:                  &auth2022Hooks.RoleAssignment{},
	&auth2022.RoleDefinition{}:                  &auth2022Hooks.RoleDefinition{},
	&identity2018.UserAssignedIdentity{}:        &identity2018Hooks.UserAssignedIdentity{},
	&identity2022.FederatedIdentityCredential{}: &identity2022Hooks.FederatedIdentityCredential{},
	&identity2023.UserAssignedIdentity{}:        &identity2023Hooks.UserAssignedIdentity{},
	&identity2023.FederatedIdentityCredential{}: &identity2023Hooks.FederatedIdentityCredential{},
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	runtimelog.SetLogger(logr.Discard())
	scheme := runtime.NewScheme()
	check(versions.AddToScheme(scheme))

	// As cmd/controller/app/setup.go does. Without it, the webhooks do not check expressions.
	evaluator, err := cel.NewExpressionEvaluator()
	check(err)
	cel.RegisterEvaluator(evaluator)

	http.Handle("/convert", conversion.NewWebhookHandler(scheme, conversion.NewRegistry()))
	for object, hooks := range hooksByKind {
		kinds, _, err := scheme.ObjectKinds(object)
		check(err)
		kind := kinds[0]
		path := strings.ToLower(strings.ReplaceAll(kind.Group, ".", "-") + "-" + kind.Version + "-" + kind.Kind)
		http.Handle("/mutate-"+path, admission.WithCustomDefaulter(scheme, object, hooks))
		http.Handle("/validate-"+path, admission.WithCustomValidator(scheme, object, hooks))
	}

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	fmt.Println(listener.Addr())
	check(http.ServeTLS(listener, nil, os.Args[1], os.Args[2]))
}
