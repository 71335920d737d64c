"""What a run's events tell: whether the agent could work, whether it opened the skill, and its tokens."""

import io
import json

import pytest

from icu_concepts.bench.running.breakdown import MISSING_PROGRAM, RATE_LIMIT, REFUSED_KEY
from icu_concepts.bench.running.trace import Trace
from support.agent_events import (
    CLAUDE_RETRY,
    CODEX_RETRY,
    TURN_COMPLETED,
    claude_failure,
    executed,
    init,
    limit,
    result,
    said,
    tool_result,
    tool_use,
    turn_failed,
)

SKILL = ".agents/skills/sofa-score/SKILL.md"
TEXT = "---\nname: sofa-score\ndescription: Made up.\n---\n"
ERRORS = "status 401 Unauthorized, rate limit, Error code: 429"
CODEX_LIMIT = {"type": "error", "message": "last status: 429"}
TIMED_OUT = None


def followed(*printed, skills=("sofa-score",)):
    """Objects go to standard output, and texts to standard error."""
    trace = Trace(io.StringIO(), {}, skills)
    for one in printed:
        trace.add(*(("stderr", one) if isinstance(one, str) else ("stdout", json.dumps(one))))
    return trace


@pytest.mark.parametrize(
    ("printed", "exit_code", "cause"),
    [
        (claude_failure("authentication_failed", 401), 1, REFUSED_KEY),
        (claude_failure("authentication_failed", 401), 0, REFUSED_KEY),
        (claude_failure("authentication_failed", 401)[:1], 1, REFUSED_KEY),
        ([result(is_error=True, api_error_status=403)], 1, REFUSED_KEY),
        ([result(is_error=True, result="Invalid API key")], 1, REFUSED_KEY),
        ([tool_use("Bash"), CLAUDE_RETRY, *claude_failure("rate_limit", 429)], 1, RATE_LIMIT),
        ([result(is_error=True, api_error_status=400, result="Credit balance is too low")], 1, RATE_LIMIT),
        ([limit("rejected"), said("Try later."), result(is_error=True)], 1, RATE_LIMIT),
        ([limit("rejected")], TIMED_OUT, RATE_LIMIT),
        ([CLAUDE_RETRY], TIMED_OUT, RATE_LIMIT),
        ([CODEX_LIMIT, CODEX_RETRY], TIMED_OUT, RATE_LIMIT),
        ([CODEX_RETRY, turn_failed("unexpected status 401 Unauthorized")], 1, REFUSED_KEY),
        ([turn_failed("exceeded retry limit, last status: 429")], 1, RATE_LIMIT),
        ([turn_failed("You have reached your usage limit.")], 1, RATE_LIMIT),
        (["Traceback", "AuthenticationError: Error code: 401"], 1, REFUSED_KEY),
        (["HTTP 429 Too Many Requests", ""], 1, RATE_LIMIT),
        ([], 127, MISSING_PROGRAM),
        ([], 126, MISSING_PROGRAM),
        (["/bin/sh: 1: solver: not found"], 0, MISSING_PROGRAM),
        (["sh: line 1: solver: command not found"], 0, MISSING_PROGRAM),
        (["python3: can't open file '/opt/solve.py': [Errno 2] No such file or directory"], 2, MISSING_PROGRAM),
        (["Error: Cannot find module '/opt/solve.py'", "Node.js"], 1, MISSING_PROGRAM),
    ],
)
def test_an_agent_that_could_not_work(printed, exit_code, cause):
    assert followed(*printed).watch.cause("solver /opt/solve.py | cat", exit_code, answered=False) == cause


@pytest.mark.parametrize(
    ("printed", "exit_code"),
    [
        ([], 1),
        ([], TIMED_OUT),
        ([CLAUDE_RETRY], 0),
        ([CLAUDE_RETRY, said("Going on.")], TIMED_OUT),
        ([CLAUDE_RETRY, result(is_error=True, api_error_status=500)], 1),
        ([limit("allowed"), limit("allowed_warning")], 1),
        ([limit("rejected"), tool_use("Bash")], TIMED_OUT),
        ([*claude_failure("rate_limit", 429), result()], 0),
        ([CODEX_RETRY], TIMED_OUT),
        ([CODEX_LIMIT, TURN_COMPLETED], 0),
        ([CODEX_LIMIT, {"type": "item.completed", "item": {"type": "reasoning", "text": "Going on."}}], TIMED_OUT),
        ([turn_failed("The prompt has 200,401 tokens, request 429")], 1),
        ([said(ERRORS), tool_result(ERRORS, is_error=True), *executed("cat log", ERRORS, 1)], 1),
        ([result(result=ERRORS)], 0),
        ([tool_use("Bash"), ERRORS], 1),
        ([ERRORS, "KeyError: 'rate_limit'"], 1),
        (["/bin/sh: 1: other: not found"], 1),
        ([{"type": ["odd"], "error": {}, "rate_limit_info": 3, "message": None}], 1),
    ],
)
def test_an_agent_that_worked_and_failed(printed, exit_code):
    assert followed(*printed).watch.cause("solver", exit_code, answered=False) is None


def test_an_answer_does_not_hide_that_the_run_was_cut_short():
    assert followed(*claude_failure("rate_limit", 429)).watch.cause("solver", 0, answered=True) == RATE_LIMIT


@pytest.mark.parametrize(
    ("printed", "opened"),
    [
        ([tool_use("Skill", skill="sofa-score")], True),
        ([tool_use("Read", file_path=f"/solver/work/{SKILL}"), tool_result("text")], True),
        ([tool_use("Bash", command="ls; cd .agents/skills/sofa-score && sed -n 1,80p SKILL.md")], True),
        (executed(f"/bin/bash -c 'cat {SKILL}'"), True),
        (executed("cat .agents/skills/*/SKILL.md"), True),
        (executed(f"cat {SKILL} && false", TEXT, 1), True),
        (executed("find . -name '*.md' -exec cat {} +", TEXT), True),
        ([{"type": "function_call", "arguments": json.dumps({"cmd": f"cat {SKILL}"})}], True),
        ([tool_use("Skill", skill="sofa-score"), tool_result("Unknown skill", is_error=True)], False),
        ([tool_use("Skill", skill="meld-score"), tool_use("Read", file_path="meld-score/SKILL.md")], False),
        ([init("sofa-score"), said(f"I could read {SKILL}.")], False),
        (executed("cat .codex/skills/sofa-score/SKILL.md", "No such file", 1), False),
        (executed(f"bash -c 'ls {SKILL}'"), False),
        (executed("find . -name 'SKILL.md' -o -name '*.csv'", SKILL), False),
        ([result(), "reading SKILL.md"], None),
    ],
)
def test_a_skill_is_opened_by_a_call_that_reads_it(printed, opened):
    assert followed(*printed).skill_use.opened is opened


def test_without_a_skill_nothing_is_opened_or_found():
    use = followed(init(), tool_use("Skill", skill="sofa-score"), skills=()).skill_use
    assert (use.opened, use.found) == (None, None)


def test_a_skill_is_found_if_the_agent_lists_it():
    lists = ([init("other", "sofa-score")], [init("sofa-score-2")], executed("true"))
    assert [followed(*printed).skill_use.found for printed in lists] == [True, False, None]


def test_tokens_include_delegated_work():
    by_model = {"large": {"inputTokens": 9, "outputTokens": 50}, "small": {"inputTokens": 1, "cacheReadInputTokens": 7}}
    trace = followed(result(usage={"input_tokens": 9, "output_tokens": 50}, modelUsage=by_model))
    assert trace.tokens == {"input_tokens": 10, "output_tokens": 50, "cache_read_input_tokens": 7}
    assert trace.models == {"large", "small"}
