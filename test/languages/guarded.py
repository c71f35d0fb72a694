import jsii
from cdk8s import Chart
from cdk8s_rbac import FastApp, ICheck, Problem, Rbac, Resource, Rules, bundles


@jsii.implements(ICheck)
class NoProjects:
    @property
    def id(self):
        return "acme-no-projects"

    @property
    def severity(self):
        return None

    def check(self, manifest):
        return [Problem(message="no projects")] if manifest["kind"] == "Project" else []


app = FastApp()
Rbac.of(app).configure(
    clusters={"prod": {"id": "c-1"}},
    groups={"shop": {"id": "okta_group://shop"}},
    guardrails={"forbid": {"secrets": {"rules": Rules.read(Resource.SECRETS).policy_rules}}},
)
Rbac.of(app).add_check(NoProjects())
inventory = bundles.Inventory.of(app)
chart = Chart(app, "teams")
environment = bundles.TeamEnvironment(
    clusters=inventory.clusters(), project_roles=[bundles.StandardRoles.operator(chart)]
)
bundles.Team(chart, "shop", members=inventory.groups(), environments=[environment])
app.synth()
