"""Made-up events, shaped as Claude Code and Codex are documented to print them."""


def tool_use(name, call="t1", **arguments):
    return {
        "type": "assistant",
        "message": {"content": [{"type": "tool_use", "id": call, "name": name, "input": arguments}]},
    }


def tool_result(content, is_error=False, call="t1"):
    part = {"type": "tool_result", "tool_use_id": call, "content": content, "is_error": is_error}
    return {"type": "user", "message": {"content": [part]}}


def said(text):
    return {"type": "assistant", "message": {"content": [{"type": "text", "text": text}]}}


def init(*skills):
    return {"type": "system", "subtype": "init", "tools": ["Bash", "Skill"], "skills": list(skills)}


def result(**changes):
    return {"type": "result", "subtype": "success", "is_error": False, **changes}


def claude_failure(error, status):
    return [
        {"type": "assistant", "error": error, "message": {"content": []}},
        result(is_error=True, api_error_status=status),
    ]


def limit(status):
    return {"type": "rate_limit_event", "rate_limit_info": {"status": status, "resetsAt": 1_900_000_000}}


def executed(command, output="", exit_code=0):
    item = {"id": "item_1", "type": "command_execution", "command": command}
    return [
        {"type": "item.started", "item": {**item, "exit_code": None}},
        {"type": "item.completed", "item": {**item, "aggregated_output": output, "exit_code": exit_code}},
    ]


def turn_failed(message):
    return {"type": "turn.failed", "error": {"message": message}}


TURN_COMPLETED = {
    "type": "turn.completed",
    "usage": {"input_tokens": 90, "cached_input_tokens": 70, "output_tokens": 5},
}
CLAUDE_RETRY = {"type": "system", "subtype": "api_retry", "attempt": 1, "error_status": 429, "error": "rate_limit"}
CODEX_RETRY = {"type": "error", "message": "Reconnecting... 1/5"}
