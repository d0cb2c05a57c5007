"""The channels of coding agents' own tools. Many of their names, such as `Edit` or `open`, suggest others."""

from pab.importers.core.channels import default_channel

# In lower case. Each group has a line or two for Claude Code, Codex, Gemini, OpenHands and SWE-agent.
_TOOLS = {
    "file": """
        bash bashoutput powershell monitor taskoutput read write edit multiedit glob grep ls lsp
        notebookread notebookedit
        shell shell_command local_shell container.exec exec exec_command unified_exec write_stdin wait
        apply_patch js_repl view_image list_dir grep_files
        run_shell_command read_file read_many_files write_file replace search_file_content grep_search
        execute_bash execute_ipython_cell str_replace_editor str_replace_based_edit_tool edit_file terminal
        file_editor planning_file_editor run run_ipython bash_command
        open goto scroll_up scroll_down create insert find_file search_dir search_file filemap submit
    """,
    "web": "webfetch websearch web_search google_web_search web_fetch browse browse_interactive web_read",
    "inter_agent": """
        task agent agentoutputtool sendmessage workflow
        spawn_agent wait_agent close_agent resume_agent send_input followup_task list_agents
        invoke_agent delegate_to_agent codebase_investigator generalist cli_help
        delegate ask_oracle
    """,
    "tool_echo": """
        todowrite todoread taskcreate taskupdate taskget tasklist taskstop killshell killbash
        enterplanmode exitplanmode askuserquestion skill slashcommand
        update_plan request_user_input
        write_todos update_topic ask_user enter_plan_mode exit_plan_mode complete_task
        tracker_create_task tracker_update_task tracker_get_task tracker_list_tasks
        think finish task_tracker task_tracking mark_task_complete
    """,
}
_CHANNELS = {tool: channel for channel, tools in _TOOLS.items() for tool in tools.split()}


def tool_channel(tool: str) -> str:
    return _CHANNELS.get(tool.lower()) or default_channel(tool)
