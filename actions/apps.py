from django.apps import AppConfig


class ActionsConfig(AppConfig):
    name = "actions"

    def ready(self) -> None:
        """Import the module that declares a task, and tell the fleet's pages which nodes are held."""
        from actions import retention, states  # noqa: F401
        from triage.nodes.health import HELD_NODES

        HELD_NODES.append(states.held_nodes)
