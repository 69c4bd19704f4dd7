"""Which tests `make test-quick` leaves out, besides those that are marked `slow` in place."""

import pytest

# Fixtures, or parameters, that start a service or train a model that has to be downloaded.
SLOW_FIXTURES = {
    "mpd",
    "postgresql",
    "hotel",
    "tiny_classified",
    "rasa_model",
    "redis",
    "sample_bot",
    "serve",
}
# Tests that do the same by other means, or that take several seconds each.
SLOW_TESTS = (
    "rasa_project/",
    "tests/assistant/test_bookings.py::test_separate_servers",
    "tests/assistant/test_eighth_skill.py",
    "tests/assistant/test_faults.py::test_any_messages_in_any_order",
    "tests/assistant/test_retries.py::test_after_a_crash_in_a_slow_step",
    "tests/assistant/test_server.py",
    "tests/benchmarks/paper/test_command.py",
    "tests/benchmarks/test_accuracy.py",
    "tests/benchmarks/test_speed.py",
    "tests/channels/test_messengers.py::test_a_429",
    "tests/channels/test_start.py",
    "tests/channels/test_turns.py::test_a_dead_action_server",
    "tests/channels/test_web.py",
    "tests/component/test_drop_in.py",
    "tests/component/test_pipelines.py::test_a_new_prompt_adds_a_slot",
    "tests/component/test_pipelines.py::test_cross_validation",
    "tests/component/test_pipelines.py::test_finetune",
    "tests/component/test_pipelines.py::test_it_can_leave_the_intent_to_diet",
    "tests/component/test_pipelines.py::test_options_left_over",
    "tests/component/test_standalone.py",
    "tests/data_tools/test_compare.py::test_a_pipeline_that_cannot_train",
    "tests/data_tools/test_compare.py::test_a_real_comparison",
    "tests/data_tools/test_rasa_agreement.py",
    "tests/deployment/",
    "tests/launch/test_assistant.py",
    "tests/launch/test_launcher.py",
    "tests/launch/test_plugin.py",
    "tests/launch/test_rasa_command.py",
    "tests/launch/test_retried_turns.py",
    "tests/launch/test_tutorial.py",
    "tests/model/test_cli.py::test_train_writes_a_model",
    "tests/model/test_presets.py::test_a_distilled_model_learns",
    "tests/model/test_presets.py::test_the_default_is_the_best",
    "tests/model/test_pretraining.py",
    "tests/model/test_released.py",
    "tests/model/test_training.py::test_two_processes",
    "tests/server/test_locks.py",
    "tests/server/test_patches.py::test_importing",
)


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    for item in items:
        parameters = item.name.partition("[")[2].removesuffix("]").split("-")
        names = {*getattr(item, "fixturenames", ()), *parameters}
        if names & SLOW_FIXTURES or item.nodeid.startswith(SLOW_TESTS):
            item.add_marker("slow")
