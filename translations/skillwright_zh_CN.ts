<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>What is sent</source>
        <translation>发送的内容</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>The chat&apos;s answer</source>
        <translation>聊天的回答</translation>
    </message>
    <message>
        <source>Use this answer</source>
        <translation>使用此回答</translation>
    </message>
    <message>
        <source>Use the chat&apos;s own Copy button, and paste here</source>
        <translation>请使用聊天自带的复制按钮，然后粘贴到这里</translation>
    </message>
    <message>
        <source>2. Paste its answer here</source>
        <translation>2. 把它的回答粘贴到这里</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Before the first question goes to %1</source>
        <translation>在向 %1 发送第一个问题之前</translation>
    </message>
    <message>
        <source>1. Send this in a new chat, such as Claude or ChatGPT</source>
        <translation>1. 在新的聊天（如 Claude 或 ChatGPT）中发送此内容</translation>
    </message>
    <message>
        <source>Keys and passwords in it are blacked out.</source>
        <translation>其中的密钥和密码已被遮盖。</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more character(s).</source>
        <translation>
            <numerusform>还有 %Ln 个字符。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the prompt</source>
        <translation>复制提示词</translation>
    </message>
</context>
<context>
    <name>skillwright::Tr</name>
    <message>
        <source>Found here</source>
        <translation>本机已有</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Needed by %1</source>
        <translation>%1 需要此项</translation>
    </message>
    <message>
        <source>Nothing is missing</source>
        <translation>什么都不缺</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) missing.</source>
        <translation>
            <numerusform>缺少 %n 项。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switched on %n skill(s).</source>
        <translation>
            <numerusform>已启用 %n 个技能。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switched off %n skill(s).</source>
        <translation>
            <numerusform>已停用 %n 个技能。</numerusform>
        </translation>
    </message>
    <message>
        <source>List the known agents, and which are on this machine.</source>
        <translation>列出已知的智能体，以及本机上有哪些。</translation>
    </message>
    <message>
        <source>Say what each agent makes of a skill.</source>
        <translation>说明各智能体如何读取某个技能。</translation>
    </message>
    <message>
        <source>List all that is missing, and how to get it.</source>
        <translation>列出所有缺少的内容及获取方法。</translation>
    </message>
    <message>
        <source>Switch skills on.</source>
        <translation>启用技能。</translation>
    </message>
    <message>
        <source>Switch skills off; a path means just that copy.</source>
        <translation>停用技能；指定路径则只停用该副本。</translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) checked, </source>
        <translation>
            <numerusform>已检查 %n 个技能，</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) found.</source>
        <translation>
            <numerusform>发现 %n 个问题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) won&apos;t load.</source>
        <translation>
            <numerusform>%n 个技能无法加载。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) would be fixed.</source>
        <translation>
            <numerusform>将修复 %n 个问题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) fixed.</source>
        <translation>
            <numerusform>已修复 %n 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Find problems in files, folders or the whole library.</source>
        <translation>查找文件、文件夹或整个技能库中的问题。</translation>
    </message>
    <message>
        <source>Apply the fixes that need no choice.</source>
        <translation>应用无需选择的修复。</translation>
    </message>
    <message>
        <source>%1 has no option %2.</source>
        <translation>%1 没有选项 %2。</translation>
    </message>
    <message>
        <source>%1 is not a choice for %2. Choose %3.</source>
        <translation>%1 不是 %2 的可选值。请选择 %3。</translation>
    </message>
    <message>
        <source>%1 is not among this agent&apos;s skills.</source>
        <translation>此智能体的技能中没有 %1。</translation>
    </message>
    <message>
        <source>The model, where the result depends on it.</source>
        <translation>所用模型（结果与模型有关时使用）。</translation>
    </message>
    <message>
        <source>The output style that is on.</source>
        <translation>已启用的输出风格。</translation>
    </message>
    <message>
        <source>Any option that the command agents lists.</source>
        <translation>agents 命令列出的任一选项。</translation>
    </message>
    <message>
        <source>Which of the agent&apos;s folders, such as user or project.</source>
        <translation>智能体的哪个文件夹，如 user 或 project。</translation>
    </message>
    <message>
        <source>Say what would be done, and change nothing.</source>
        <translation>只说明将要执行的操作，不做任何更改。</translation>
    </message>
    <message>
        <source>There is no skill called %1.</source>
        <translation>没有名为 %1 的技能。</translation>
    </message>
    <message>
        <source>There is no skill called %1. Did you mean %2?</source>
        <translation>没有名为 %1 的技能。您是指 %2 吗？</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>请指定命令。</translation>
    </message>
    <message>
        <source>There is no command called %1.</source>
        <translation>没有名为 %1 的命令。</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Usage: skillwright-cli %1 %2</source>
        <translation>用法：skillwright-cli %1 %2</translation>
    </message>
    <message>
        <source>--%1 takes %2.</source>
        <translation>--%1 的值应为 %2。</translation>
    </message>
    <message>
        <source>skillwright-cli --help lists the commands.</source>
        <translation>skillwright-cli --help 可列出所有命令。</translation>
    </message>
    <message>
        <source>The skill&apos;s name %1 cannot be the name of a folder.</source>
        <translation>技能名称 %1 不能用作文件夹名称。</translation>
    </message>
    <message>
        <source>Use when asked about %1.</source>
        <translation>在被问及 %1 时使用。</translation>
    </message>
    <message>
        <source>There is already a skill called %1, at %2.</source>
        <translation>已有名为 %1 的技能，位于 %2。</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>已创建 %1</translation>
    </message>
    <message>
        <source>Give a value, or --remove, but not both.</source>
        <translation>请提供一个值或使用 --remove，两者不能同时使用。</translation>
    </message>
    <message>
        <source>%1 is not a key such as description or metadata.author.</source>
        <translation>%1 不是 description 或 metadata.author 这样的键。</translation>
    </message>
    <message>
        <source>It has that value already.</source>
        <translation>已经是这个值了。</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>已更改 %1</translation>
    </message>
    <message>
        <source>Removed %1. To bring it back: skillwright-cli restore %2</source>
        <translation>已移除 %1。如需恢复：skillwright-cli restore %2</translation>
    </message>
    <message>
        <source>%1 has no such earlier version.</source>
        <translation>%1 没有这个历史版本。</translation>
    </message>
    <message>
        <source>Nothing has been removed.</source>
        <translation>尚未移除任何内容。</translation>
    </message>
    <message>
        <source>There is no earlier version.</source>
        <translation>没有历史版本。</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>已恢复 %1</translation>
    </message>
    <message>
        <source>Make a new skill.</source>
        <translation>新建技能。</translation>
    </message>
    <message>
        <source>When to use it.</source>
        <translation>何时使用。</translation>
    </message>
    <message>
        <source>What to start from.</source>
        <translation>以什么为起点。</translation>
    </message>
    <message>
        <source>Change one field in place; several values make a list.</source>
        <translation>直接更改一个字段；多个值会组成列表。</translation>
    </message>
    <message>
        <source>Take the field out.</source>
        <translation>移除该字段。</translation>
    </message>
    <message>
        <source>Take a skill away; it can be restored.</source>
        <translation>移除技能；之后可以恢复。</translation>
    </message>
    <message>
        <source>List removed skills, list a file&apos;s versions, or compare one.</source>
        <translation>列出已移除的技能、列出文件的各个版本，或比较某个版本。</translation>
    </message>
    <message>
        <source>Bring back a removed skill or an earlier version.</source>
        <translation>恢复已移除的技能或历史版本。</translation>
    </message>
    <message>
        <source>There are no skills.</source>
        <translation>没有技能。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 has all that it needs.</source>
        <translation>%1 的运行条件均已满足。</translation>
    </message>
    <message>
        <source>List every skill with its tier and status.</source>
        <translation>列出所有技能及其层级和状态。</translation>
    </message>
    <message>
        <source>Show one skill.</source>
        <translation>显示一个技能。</translation>
    </message>
    <message>
        <source>Check a skill&apos;s needs on this machine.</source>
        <translation>检查本机是否满足技能的运行条件。</translation>
    </message>
    <message>
        <source>Also show what the model gets when it loads this skill.</source>
        <translation>同时显示模型加载此技能时收到的内容。</translation>
    </message>
    <message>
        <source>Print exactly what is sent; - reads the message from standard input.</source>
        <translation>原样输出发送的内容；- 表示从标准输入读取消息。</translation>
    </message>
    <message>
        <source>Say, step by step, why a skill does or does not work.</source>
        <translation>逐步说明技能为什么生效或不生效。</translation>
    </message>
    <message>
        <source>%1 is not saved as UTF-8, so some of its letters cannot be read.</source>
        <translation>%1 未以 UTF-8 保存，部分文字无法读取。</translation>
    </message>
    <message>
        <source>Line %1 is not of the form {&quot;message&quot;: &quot;…&quot;}.</source>
        <translation>第 %1 行不是 {&quot;message&quot;: &quot;…&quot;} 的形式。</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>很可能</translation>
    </message>
    <message>
        <source>No skill shares a word with that.</source>
        <translation>没有技能含有其中的词。</translation>
    </message>
    <message>
        <source>Rank the loaded skills by their relevance.</source>
        <translation>按相关度为已加载的技能排序。</translation>
    </message>
    <message>
        <source>Rank for each {&quot;message&quot;: …} line of a file.</source>
        <translation>针对文件中的每一行 {&quot;message&quot;: …} 排序。</translation>
    </message>
    <message>
        <source>Use only what the agent lists to its model.</source>
        <translation>只使用智能体向模型列出的内容。</translation>
    </message>
    <message>
        <source>Serve the skills to an agent, as an MCP server on standard input and output.</source>
        <translation>作为 MCP 服务器，通过标准输入和输出向智能体提供技能。</translation>
    </message>
    <message>
        <source>The spelling of this name is a guess: %1</source>
        <translation>此名称的写法是推测的：%1</translation>
    </message>
    <message>
        <source>You changed %1.</source>
        <translation>您更改了 %1。</translation>
    </message>
    <message>
        <source>You added %1.</source>
        <translation>您添加了 %1。</translation>
    </message>
    <message>
        <source>%1 was left out, because it would not load. %2</source>
        <translation>%1 无法加载，已略过。%2</translation>
    </message>
    <message>
        <source>--fix mends that.</source>
        <translation>--fix 可以修复此问题。</translation>
    </message>
    <message>
        <source>Choose with --on-conflict keep, replace or both.</source>
        <translation>请用 --on-conflict keep、replace 或 both 做出选择。</translation>
    </message>
    <message>
        <source>Would install %1 as %2</source>
        <translation>将把 %1 安装为 %2</translation>
    </message>
    <message>
        <source>Installed %1 as %2</source>
        <translation>已将 %1 安装为 %2</translation>
    </message>
    <message>
        <source>Kept your %1</source>
        <translation>已保留您的 %1</translation>
    </message>
    <message>
        <source>It is not known where this skill came from.</source>
        <translation>此技能的来源未知。</translation>
    </message>
    <message>
        <source>Nothing was written. Mend this, or add --anyway.</source>
        <translation>未写入任何内容。请修复此问题，或加上 --anyway。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>When the name is taken: keep, replace or both.</source>
        <translation>名称已被占用时：keep、replace 或 both。</translation>
    </message>
    <message>
        <source>Also download from an address without https.</source>
        <translation>也允许从非 https 地址下载。</translation>
    </message>
    <message>
        <source>Install from files, folders, archives or addresses; - reads a skill&apos;s text.</source>
        <translation>从文件、文件夹、压缩包或地址安装；- 表示读取技能文本。</translation>
    </message>
    <message>
        <source>When replacing, keep your own edits and added files.</source>
        <translation>替换时保留您的修改和添加的文件。</translation>
    </message>
    <message>
        <source>Install a skill again from where it came, keeping your changes.</source>
        <translation>从原来源重新安装技能，并保留您的更改。</translation>
    </message>
    <message>
        <source>Copy a skill to another agent, adapted to it.</source>
        <translation>将技能复制到另一个智能体，并为其适配。</translation>
    </message>
    <message>
        <source>The agent that gets the copy.</source>
        <translation>接收副本的智能体。</translation>
    </message>
    <message>
        <source>Pack skills into a zip to share.</source>
        <translation>将技能打包为 zip 以便分享。</translation>
    </message>
    <message>
        <source>The zip to write.</source>
        <translation>要写入的 zip。</translation>
    </message>
    <message>
        <source>Adding %1 would catch it.</source>
        <translation>添加 %1 即可匹配。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln saved test(s) pass.</source>
        <translation>
            <numerusform>%Ln 个已保存的测试中有 %1 个通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Where a model or a ranking chooses, this is an estimate.</source>
        <translation>由模型或排序决定的结果均为估计。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) failed.</source>
        <translation>
            <numerusform>%Ln 个测试未通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lists no skills for its model to choose from.</source>
        <translation>%1 没有列出可供模型选择的技能。</translation>
    </message>
    <message>
        <source>An OpenAI-compatible API, in place of the one that is set up.</source>
        <translation>兼容 OpenAI 的 API，用来代替已设置的 API。</translation>
    </message>
    <message>
        <source>The variable that holds the key.</source>
        <translation>存放密钥的变量。</translation>
    </message>
    <message>
        <source>Ask a model in place of the estimate.</source>
        <translation>询问模型，而不使用估计。</translation>
    </message>
    <message>
        <source>Run the saved test messages.</source>
        <translation>运行已保存的测试消息。</translation>
    </message>
    <message>
        <source>Check everything over the whole library.</source>
        <translation>全面检查整个技能库。</translation>
    </message>
    <message>
        <source>Also write a report, as .html or .csv.</source>
        <translation>同时生成 .html 或 .csv 格式的报告。</translation>
    </message>
    <message>
        <source>Send the prompt to a model, and print its answer.</source>
        <translation>将提示词发送给模型，并输出其回答。</translation>
    </message>
    <message>
        <source>Ask only which skill it would load.</source>
        <translation>只询问它会加载哪个技能。</translation>
    </message>
    <message>
        <source>Write, try and install skills for AI agents.</source>
        <translation>编写、试用和安装 AI 智能体的技能。</translation>
    </message>
    <message>
        <source>A skill to open.</source>
        <translation>要打开的技能。</translation>
    </message>
    <message>
        <source>Whose rules apply: %1.</source>
        <translation>采用谁的规则：%1。</translation>
    </message>
    <message>
        <source>The project&apos;s folder, if not the working folder.</source>
        <translation>项目文件夹（如果不是当前工作文件夹）。</translation>
    </message>
    <message>
        <source>Which of several agents of that kind, if not &quot;default&quot;.</source>
        <translation>同类智能体中的哪一个（如果不是“default”）。</translation>
    </message>
    <message>
        <source>Any other folder of skills, to look at as if the agent read it.</source>
        <translation>任意其他技能文件夹，视同智能体会读取它。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>An agent id must be usable as the name of a folder.</source>
        <translation>智能体 ID 必须能用作文件夹名称。</translation>
    </message>
    <message>
        <source>None of its trigger words is in the message</source>
        <translation>消息中没有它的任何触发词</translation>
    </message>
    <message>
        <source>The agent lacks the capability %1</source>
        <translation>智能体缺少 %1 能力</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Asked for with /skill</source>
        <translation>通过 /skill 调用</translation>
    </message>
    <message>
        <source>It has no trigger words, so only /skill starts it</source>
        <translation>它没有触发词，只能用 /skill 启动</translation>
    </message>
    <message>
        <source>It has no trigger words, and its description does not fit the message</source>
        <translation>它没有触发词，描述也与消息不符</translation>
    </message>
    <message>
        <source>Which skills without trigger words are chosen is an estimate.</source>
        <translation>没有触发词的技能中哪些会被选中，只是估计。</translation>
    </message>
    <message>
        <source>It takes %1 tokens, and only %2 of the budget are left</source>
        <translation>它占用 %1 个词元，而预算只剩 %2</translation>
    </message>
    <message>
        <source>The skill takes %1 tokens, but the whole budget is %2, so it is never sent. Move the details into a file of their own and link to it.</source>
        <translation>此技能占用 %1 个词元，而总预算只有 %2，因此永远不会发送。请将细节移到单独的文件中，并添加链接。</translation>
    </message>
    <message>
        <source>Nothing can start this skill, because the agent lacks the capability %1.</source>
        <translation>智能体缺少 %1 能力，因此无法启动此技能。</translation>
    </message>
    <message>
        <source>Without trigger words, only /skill starts this skill.</source>
        <translation>没有触发词时，只能用 /skill 启动此技能。</translation>
    </message>
    <message>
        <source>This agent</source>
        <translation>此智能体</translation>
    </message>
    <message>
        <source>My skills</source>
        <translation>我的技能</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>此项目</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>a list of names out of %1</source>
        <translation>由 %1 中的名称组成的列表</translation>
    </message>
    <message>
        <source>Use skills</source>
        <translation>使用技能</translation>
    </message>
    <message>
        <source>Leave out skills whose needs are not met</source>
        <translation>略过不满足运行条件的技能</translation>
    </message>
    <message>
        <source>Budget in tokens</source>
        <translation>预算（词元）</translation>
    </message>
    <message>
        <source>Folders, in place of the usual ones</source>
        <translation>文件夹（替代默认位置）</translation>
    </message>
    <message>
        <source>Skills that are off</source>
        <translation>已停用的技能</translation>
    </message>
    <message>
        <source>Workspace folder</source>
        <translation>工作区文件夹</translation>
    </message>
    <message>
        <source>Workspace files</source>
        <translation>工作区文件</translation>
    </message>
    <message>
        <source>The agent&apos;s capabilities</source>
        <translation>智能体的能力</translation>
    </message>
    <message>
        <source>All skills are switched off in the configuration</source>
        <translation>配置中已停用所有技能</translation>
    </message>
    <message>
        <source>It is switched off in the configuration</source>
        <translation>它已在配置中停用</translation>
    </message>
    <message>
        <source>It is marked as a draft</source>
        <translation>它被标记为草稿</translation>
    </message>
    <message>
        <source>The opened folder is treated as if the agent read it.</source>
        <translation>打开的文件夹视同智能体会读取的文件夹。</translation>
    </message>
    <message>
        <source>The agent&apos;s configuration names no folder that can take skills.</source>
        <translation>智能体的配置中没有指定可存放技能的文件夹。</translation>
    </message>
    <message>
        <source>Skills cannot be put into %1 here. Choose %2.</source>
        <translation>此处无法将技能放入 %1。请选择 %2。</translation>
    </message>
    <message>
        <source>The agent&apos;s configuration cannot be read</source>
        <translation>无法读取智能体的配置</translation>
    </message>
    <message>
        <source>This agent reads %1 only from the line that it starts on.</source>
        <translation>此智能体只读取 %1 的第一行。</translation>
    </message>
    <message>
        <source>There is no output style called %1.</source>
        <translation>没有名为 %1 的输出风格。</translation>
    </message>
    <message>
        <source>List of skills</source>
        <translation>技能列表</translation>
    </message>
    <message>
        <source>Nothing is sent: this agent takes a lone quote or apostrophe in a command for a mistake.</source>
        <translation>不会发送任何内容：此智能体会把命令中不成对的引号或撇号视为错误。</translation>
    </message>
    <message>
        <source>Nothing is sent: there is no skill called %1.</source>
        <translation>不会发送任何内容：没有名为 %1 的技能。</translation>
    </message>
    <message>
        <source>Nothing is sent: the agent answers this command itself.</source>
        <translation>不会发送任何内容：智能体会自行回应此命令。</translation>
    </message>
    <message>
        <source>What skill_list returns</source>
        <translation>skill_list 返回的内容</translation>
    </message>
    <message>
        <source>Nothing is sent: this agent stops at %1, which is not UTF-8.</source>
        <translation>不会发送任何内容：%1 不是 UTF-8，此智能体读到它就会停止。</translation>
    </message>
    <message>
        <source>Output style</source>
        <translation>输出风格</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Write it as lines</source>
        <translation>改为分行书写</translation>
    </message>
    <message>
        <source>The session&apos;s id and effort are known only when the agent runs.</source>
        <translation>会话的 ID 和推理强度要到智能体运行时才能确定。</translation>
    </message>
    <message>
        <source>The agent replaces each !`command` by its output. Skillwright never runs one.</source>
        <translation>智能体会将每个 !`command` 替换为其输出。Skillwright 从不运行这些命令。</translation>
    </message>
    <message>
        <source>This agent passes over a folder called %1.</source>
        <translation>此智能体会跳过名为 %1 的文件夹。</translation>
    </message>
    <message>
        <source>Nothing can start this skill: neither the model nor a command.</source>
        <translation>此技能无法启动：模型和命令都不能启动它。</translation>
    </message>
    <message>
        <source>Command files</source>
        <translation>命令文件</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>It waits until the agent touches a file such as %1</source>
        <translation>它要等到智能体用到 %1 这样的文件才会生效</translation>
    </message>
    <message>
        <source>Neither the model nor a command can start it</source>
        <translation>模型和命令都无法启动它</translation>
    </message>
    <message>
        <source>%1 imports %2, which may be private and is not shown.</source>
        <translation>%1 导入了 %2，其内容可能是私密的，因此不予显示。</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>所有位置</translation>
    </message>
    <message>
        <source>The configuration lists it by name only</source>
        <translation>按照配置，只列出它的名称</translation>
    </message>
    <message>
        <source>The agent puts a notice of its own before an unknown command.</source>
        <translation>智能体会在未知命令前加上自己的说明。</translation>
    </message>
    <message>
        <source>Nothing is sent: %1 cannot be started by typing its name.</source>
        <translation>不会发送任何内容：%1 不能通过输入名称来启动。</translation>
    </message>
    <message>
        <source>The skill lets the agent use %1 without asking. Other tools stay available.</source>
        <translation>此技能允许智能体不经询问就使用 %1。其他工具仍然可用。</translation>
    </message>
    <message>
        <source>Your command</source>
        <translation>您的命令</translation>
    </message>
    <message>
        <source>The brackets make %1 a list, which an agent that expects text refuses.</source>
        <translation>括号使 %1 成了列表，需要文本的智能体会拒绝它。</translation>
    </message>
    <message>
        <source>Several agents refuse a name of more than %1 characters.</source>
        <translation>一些智能体不接受超过 %1 个字符的名称。</translation>
    </message>
    <message>
        <source>The agent&apos;s configuration is not laid out as expected, so it was left alone.</source>
        <translation>智能体配置的结构与预期不符，因此未做改动。</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>不发送</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Two skills are called %1, so the agent takes neither.</source>
        <translation>有两个技能都叫 %1，因此智能体一个也不采用。</translation>
    </message>
    <message>
        <source>The list of skills is full, so the model is not told about it</source>
        <translation>技能列表已满，因此不会告知模型此技能</translation>
    </message>
    <message>
        <source>The model is shown only its name: this agent sends no descriptions unless it is set to</source>
        <translation>模型只能看到它的名称：除非另行设置，此智能体不发送描述</translation>
    </message>
    <message>
        <source>The file is not saved as UTF-8.</source>
        <translation>文件未以 UTF-8 保存。</translation>
    </message>
    <message>
        <source>The settings must stand between { and }.</source>
        <translation>设置必须写在 { 和 } 之间。</translation>
    </message>
    <message>
        <source>A quote, bracket or equals sign is missing, or a setting is there twice.</source>
        <translation>缺少引号、括号或等号，或者某项设置出现了两次。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number, 0 or more</source>
        <translation>大于或等于 0 的整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a list such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>[&quot;a&quot;, &quot;b&quot;] 这样的列表</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 必须是%2。</translation>
    </message>
    <message>
        <source>a group between { and }</source>
        <translation>写在 { 和 } 之间的一组设置</translation>
    </message>
    <message>
        <source>A comma, quote or bracket is missing or one too many, here or just above.</source>
        <translation>此处或紧邻的上方少了或多了逗号、引号或括号。</translation>
    </message>
    <message>
        <source>%1 cannot be read, at line %2. %3</source>
        <translation>无法读取 %1，问题在第 %2 行。%3</translation>
    </message>
    <message>
        <source>This agent needs each line of dashes to be just three hyphens and a line break.</source>
        <translation>此智能体要求每条分隔线只含三个连字符和一个换行。</translation>
    </message>
    <message>
        <source>%1 shows its model only the first %2 characters. Put what matters first.</source>
        <translation>%1 只向模型显示前 %2 个字符。请把重点写在前面。</translation>
    </message>
    <message>
        <source>%1 must be text, but its dashes or colons make it a list.</source>
        <translation>%1 必须是文本，但其中的连字符或冒号使它成了列表。</translation>
    </message>
    <message>
        <source>This agent wants trigger words as a list, not as text with commas.</source>
        <translation>此智能体要求触发词是列表，而不是用逗号分隔的文本。</translation>
    </message>
    <message>
        <source>The skill needs a name, or agents cannot tell it from others.</source>
        <translation>技能需要名称，否则智能体无法将它与其他技能区分开。</translation>
    </message>
    <message>
        <source>This agent never uses a skill whose name has anything but a to z, digits and hyphens.</source>
        <translation>名称中含有 a 到 z、数字和连字符以外字符的技能，此智能体一律不使用。</translation>
    </message>
    <message>
        <source>Here the name must be that of the folder.</source>
        <translation>在这里，名称必须与文件夹名称相同。</translation>
    </message>
    <message>
        <source>The description of the skill tool</source>
        <translation>技能工具的描述</translation>
    </message>
    <message>
        <source>It waits for certain files, so no message starts it</source>
        <translation>它要等待特定文件，因此任何消息都不会启动它</translation>
    </message>
    <message>
        <source>It has no trigger words, so this agent sends it with every message</source>
        <translation>它没有触发词，因此此智能体会随每条消息发送它</translation>
    </message>
    <message>
        <source>Without trigger words, this agent sends the skill with every message.</source>
        <translation>没有触发词时，此智能体会随每条消息发送此技能。</translation>
    </message>
    <message>
        <source>Sent through</source>
        <translation>发送途径</translation>
    </message>
    <message>
        <source>The gateway</source>
        <translation>网关</translation>
    </message>
    <message>
        <source>The gateway, with an attachment</source>
        <translation>网关（带附件）</translation>
    </message>
    <message>
        <source>Shared with other agents</source>
        <translation>与其他智能体共用</translation>
    </message>
    <message>
        <source>A line of AGENTS.md that starts with @ names a file that cannot be included, so the agent leaves out its Memory section.</source>
        <translation>AGENTS.md 中有一行以 @ 开头，指向无法引入的文件，因此智能体会略去其 Memory 部分。</translation>
    </message>
    <message>
        <source>It is a draft, and this agent uses only what is published</source>
        <translation>它是草稿，而此智能体只使用已发布的技能</translation>
    </message>
    <message>
        <source>Its status %1 is neither published nor draft, which hides it</source>
        <translation>它的状态 %1 既不是 published 也不是 draft，因此被隐藏</translation>
    </message>
    <message numerus="yes">
        <source>used %Ln time(s)</source>
        <translation>
            <numerusform>已使用 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>last on %1</source>
        <translation>最近一次在 %1</translation>
    </message>
    <message>
        <source>audit: %1</source>
        <translation>审核：%1</translation>
    </message>
    <message>
        <source>judged unnecessary: %1</source>
        <translation>被判定为不必要：%1</translation>
    </message>
    <message>
        <source>Publish it</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>For a match this agent sends only what stands under the headings When to Use, Procedure (or Steps) and Pitfalls. This skill has none.</source>
        <translation>匹配时，此智能体只发送 When to Use、Procedure（或 Steps）和 Pitfalls 标题下的内容。此技能没有这些标题。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Agent, with a document open</source>
        <translation>智能体（已打开文档）</translation>
    </message>
    <message>
        <source>Plain chat</source>
        <translation>普通聊天</translation>
    </message>
    <message>
        <source>Tools that are on</source>
        <translation>已启用的工具</translation>
    </message>
    <message>
        <source>Its owner is not %1</source>
        <translation>它的所有者不是 %1</translation>
    </message>
    <message>
        <source>The message touches none of this agent&apos;s topics, such as files, email or the web, so no skill is looked at</source>
        <translation>消息未涉及此智能体的任何主题（如文件、电子邮件或网页），因此不会查看任何技能</translation>
    </message>
    <message>
        <source>A plain chat is sent no skills.</source>
        <translation>普通聊天不会发送技能。</translation>
    </message>
    <message>
        <source>What else matches after a command depends on the agent&apos;s own wording, which is not known here.</source>
        <translation>命令之后还会匹配什么，取决于智能体自带的文字，此处无法得知。</translation>
    </message>
    <message>
        <source>A skill names a tool that is taken to be off. If the agent has it, add it to the tools.</source>
        <translation>某个技能提到了一个被视为已停用的工具。如果智能体有此工具，请将它加入工具列表。</translation>
    </message>
    <message>
        <source>The message has too few of its words, and none of its trigger words</source>
        <translation>消息中与它相同的词太少，也没有它的任何触发词</translation>
    </message>
    <message>
        <source>Skills with equal scores come in the order of the agent&apos;s disk.</source>
        <translation>得分相同的技能按其在智能体磁盘上的顺序排列。</translation>
    </message>
    <message>
        <source>Scored %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>%1. Only the best %2 are sent</source>
        <translation>%1。只发送得分最高的 %2 个</translation>
    </message>
    <message>
        <source>List of skills, and matches</source>
        <translation>技能列表及匹配项</translation>
    </message>
    <message>
        <source>The menu of slash commands</source>
        <translation>斜杠命令菜单</translation>
    </message>
    <message>
        <source>A second colon on this line makes OpenClaw lose all of the skill&apos;s needs, and load it regardless.</source>
        <translation>此行的第二个冒号会使 OpenClaw 丢失技能的全部运行条件，并照样加载它。</translation>
    </message>
    <message>
        <source>Write it as JSON</source>
        <translation>改写为 JSON</translation>
    </message>
    <message>
        <source>The file is larger than this agent&apos;s limit of %1 bytes</source>
        <translation>文件超过了此智能体 %1 字节的上限</translation>
    </message>
    <message>
        <source>The file is a hard link, which this agent refuses</source>
        <translation>文件是硬链接，此智能体不接受</translation>
    </message>
    <message>
        <source>The skill is behind a link, which the agent does not follow.</source>
        <translation>技能位于链接指向的位置，而智能体不会跟随链接。</translation>
    </message>
    <message>
        <source>This agent loads only %1 skills from one folder</source>
        <translation>此智能体从一个文件夹最多加载 %1 个技能</translation>
    </message>
    <message>
        <source>Workspace skills</source>
        <translation>工作区技能</translation>
    </message>
    <message>
        <source>It is not on the configuration&apos;s list of allowed skills</source>
        <translation>它不在配置允许的技能列表中</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Before set-up is complete</source>
        <translation>设置完成前</translation>
    </message>
    <message>
        <source>After set-up</source>
        <translation>设置完成后</translation>
    </message>
    <message>
        <source>A sub-agent</source>
        <translation>子智能体</translation>
    </message>
    <message>
        <source>Context in tokens, if known</source>
        <translation>上下文词元数（如已知）</translation>
    </message>
    <message>
        <source>The shortening for a small context was read in the agent&apos;s source, not seen.</source>
        <translation>上下文较小时的缩短方式来自智能体的源代码，未经实际观察。</translation>
    </message>
    <message>
        <source>%1 is too long; the agent cuts it near the marked place.</source>
        <translation>%1 过长；智能体会在标记处附近截断。</translation>
    </message>
    <message>
        <source>Nothing is sent to a model: this command calls the tool %1.</source>
        <translation>不会向模型发送任何内容：此命令会调用工具 %1。</translation>
    </message>
    <message>
        <source>Nothing is sent: a message may name %1 skills at most.</source>
        <translation>不会发送任何内容：一条消息最多只能指定 %1 个技能。</translation>
    </message>
    <message>
        <source>Asked for by name; the model is told to read it</source>
        <translation>按名称调用；模型会被要求读取它</translation>
    </message>
    <message>
        <source>Skills asked for</source>
        <translation>指定调用的技能</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消。未做任何更改。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between list items</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Write it as %1 reads it</source>
        <translation>改为 %1 能读取的写法</translation>
    </message>
    <message>
        <source>%1 finds nothing in %2.</source>
        <translation>%1 在%2中读不到任何内容。</translation>
    </message>
    <message>
        <source>%1 reads %2 as %3.</source>
        <translation>%1 会将%2读作%3。</translation>
    </message>
    <message>
        <source>%1 ignores %2.</source>
        <translation>%1 会忽略 %2。</translation>
    </message>
    <message>
        <source>%1 ignores %2, so it may use the skill without being asked.</source>
        <translation>%1 会忽略 %2，因此可能不经要求就使用此技能。</translation>
    </message>
    <message>
        <source>%1 ignores %2, and reads %3 instead.</source>
        <translation>%1 会忽略 %2，转而读取 %3。</translation>
    </message>
    <message>
        <source>Write it there too</source>
        <translation>在那里也写上</translation>
    </message>
    <message>
        <source>Because of this one file, %1 also drops the other skills beside it.</source>
        <translation>由于这一个文件，%1 也会丢弃同一位置的其他技能。</translation>
    </message>
    <message>
        <source>Link to %1</source>
        <translation>链接到 %1</translation>
    </message>
    <message>
        <source>The link says %1, but the file is %2. On Linux it will not be found.</source>
        <translation>链接写的是 %1，但文件是 %2。在 Linux 上会找不到。</translation>
    </message>
    <message>
        <source>The link points to %1, which is not in this skill.</source>
        <translation>链接指向 %1，但它不在此技能中。</translation>
    </message>
    <message>
        <source>The link points to a file that is not in this skill. Did you mean %1?</source>
        <translation>链接指向的文件不在此技能中。您是指 %1 吗？</translation>
    </message>
    <message>
        <source>Nothing mentions %1, so the agent does not know that it is there.</source>
        <translation>没有任何地方提到 %1，因此智能体不知道它的存在。</translation>
    </message>
    <message>
        <source>Add a link at the end</source>
        <translation>在末尾添加链接</translation>
    </message>
    <message>
        <source>There are no instructions yet, so the skill tells the agent nothing.</source>
        <translation>还没有指令，因此技能不会告诉智能体任何内容。</translation>
    </message>
    <message>
        <source>This block of code is never closed, so everything after it counts as code.</source>
        <translation>此代码块没有闭合，其后的所有内容都会被当作代码。</translation>
    </message>
    <message>
        <source>Close it at the end</source>
        <translation>在末尾闭合</translation>
    </message>
    <message>
        <source>Also use it for: %1.</source>
        <translation>也用于：%1。</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Rename it to SKILL.md</source>
        <translation>重命名为 SKILL.md</translation>
    </message>
    <message>
        <source>Move it into a folder of its own</source>
        <translation>移到单独的文件夹</translation>
    </message>
    <message>
        <source>%1 and %2 have the same name, so the agent cannot tell them apart.</source>
        <translation>%1 和 %2 同名，智能体无法区分。</translation>
    </message>
    <message>
        <source>The file is not saved as UTF-8, so some of its letters cannot be read.</source>
        <translation>文件未以 UTF-8 保存，部分文字无法读取。</translation>
    </message>
    <message>
        <source>The file is too long, so the agent never sees the marked text, from %1 on.</source>
        <translation>文件过长，智能体看不到从 %1 起标出的文本。</translation>
    </message>
    <message>
        <source>It is described in nearly the same words as %1, such as %2.</source>
        <translation>它的描述与 %1 用词几乎相同，如 %2。</translation>
    </message>
    <message>
        <source>It competes with %1 for messages about %2.</source>
        <translation>它会与 %1 争夺有关 %2 的消息。</translation>
    </message>
    <message>
        <source>A message with %2 also starts %1.</source>
        <translation>含有 %2 的消息也会启动 %1。</translation>
    </message>
    <message>
        <source>It has unsaved changes, which the agent does not see yet.</source>
        <translation>它有未保存的更改，智能体还看不到。</translation>
    </message>
    <message>
        <source>It is in %1, where the agent looks.</source>
        <translation>它位于 %1，智能体会在这里查找。</translation>
    </message>
    <message>
        <source>The agent reads its name and description.</source>
        <translation>智能体能读取它的名称和描述。</translation>
    </message>
    <message>
        <source>No other copy takes its place.</source>
        <translation>没有其他副本取代它。</translation>
    </message>
    <message>
        <source>An older copy is used instead: %1</source>
        <translation>实际使用的是一个较旧的副本：%1</translation>
    </message>
    <message>
        <source>Another copy is used instead: %1</source>
        <translation>实际使用的是另一个副本：%1</translation>
    </message>
    <message>
        <source>It is switched on.</source>
        <translation>它已启用。</translation>
    </message>
    <message>
        <source>Nothing that it needs is missing.</source>
        <translation>它的运行条件均已满足。</translation>
    </message>
    <message>
        <source>This comes up once the skill loads.</source>
        <translation>技能加载后才会检查这一步。</translation>
    </message>
    <message>
        <source>Type the message that should start it.</source>
        <translation>请输入应当启动它的消息。</translation>
    </message>
    <message>
        <source>The wording is not what keeps it out.</source>
        <translation>它未被采用，原因不在措辞。</translation>
    </message>
    <message>
        <source>There is room for it.</source>
        <translation>有足够的空间容纳它。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>Other copies</source>
        <translation>其他副本</translation>
    </message>
    <message>
        <source>On or off</source>
        <translation>是否启用</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>运行条件</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>措辞</translation>
    </message>
    <message>
        <source>Call it %1</source>
        <translation>命名为 %1</translation>
    </message>
    <message>
        <source>Several agents accept only small letters, digits and single hyphens in a name.</source>
        <translation>一些智能体只接受由小写英文字母、数字和单个连字符组成的名称。</translation>
    </message>
    <message>
        <source>Rename the folder to %1</source>
        <translation>将文件夹重命名为 %1</translation>
    </message>
    <message>
        <source>The folder is called %1. Some agents go by the folder, or refuse a name unlike it.</source>
        <translation>文件夹名为 %1。有些智能体以文件夹名称为准，或不接受与之不同的名称。</translation>
    </message>
    <message>
        <source>The description has %1 characters. Several agents cut or refuse more than %2.</source>
        <translation>描述有 %1 个字符。超过 %2 个时，一些智能体会截断或拒绝。</translation>
    </message>
    <message>
        <source>The description is too short to choose the skill by. Say what it does and when to use it.</source>
        <translation>描述太短，无法据此选择技能。请说明它做什么、何时使用。</translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>%1 is not a system that agents know, so it matches no computer.</source>
        <translation>%1 不是智能体认识的系统，因此与任何电脑都不匹配。</translation>
    </message>
    <message>
        <source>No agent has a capability called %1, so the skill is never used.</source>
        <translation>没有智能体具备名为 %1 的能力，因此此技能永远不会被使用。</translation>
    </message>
    <message>
        <source>Only the name of a program is looked for, so %1 with anything after it is never found.</source>
        <translation>查找时只认程序名称，因此 %1 后面带有其他内容就会找不到。</translation>
    </message>
    <message>
        <source>Write just the name %1, or the setting is never found.</source>
        <translation>请只写名称 %1，否则会找不到此设置。</translation>
    </message>
    <message>
        <source>%1 is written with its value. It is never found that way, and anyone who gets the skill can read it.</source>
        <translation>%1 连同值一起写了进去。这样会找不到它，而且拿到此技能的人都能看到这个值。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>%1 is in the list twice; once is enough.</source>
        <translation>%1 在列表中出现了两次；一次就够了。</translation>
    </message>
    <message>
        <source>%1 is in so many messages that the skill will come in when it is not wanted.</source>
        <translation>很多消息中都有 %1，技能会在不需要时被触发。</translation>
    </message>
    <message>
        <source>The file is called %1. On Linux, most agents see only SKILL.md.</source>
        <translation>文件名为 %1。在 Linux 上，大多数智能体只认 SKILL.md。</translation>
    </message>
    <message>
        <source>The skill is inside a second folder of the same name, where several agents do not look.</source>
        <translation>技能位于又一层同名文件夹中，一些智能体不会在那里查找。</translation>
    </message>
    <message>
        <source>Move it up one level</source>
        <translation>上移一级</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>移除标记</translation>
    </message>
    <message>
        <source>Convert it to UTF-8</source>
        <translation>转换为 UTF-8</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧语言</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧语言</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Convert from %1: %2</source>
        <translation>从%1转换：%2</translation>
    </message>
    <message>
        <source>Add the quotes</source>
        <translation>添加引号</translation>
    </message>
    <message>
        <source>Inside double quotes, the backslashes of this path turn into line breaks or tabs.</source>
        <translation>在双引号内，此路径中的反斜杠会变成换行符或制表符。</translation>
    </message>
    <message>
        <source>Keep the backslashes as typed</source>
        <translation>按原样保留反斜杠</translation>
    </message>
    <message>
        <source>%1 must be a plain list of words; an entry with a colon or brackets is ignored.</source>
        <translation>%1 必须是简单的词语列表；带冒号或括号的条目会被忽略。</translation>
    </message>
    <message>
        <source>Some agents read %1 as a number, date or yes/no, not as text.</source>
        <translation>有些智能体会将 %1 读作数字、日期或是/否，而不是文本。</translation>
    </message>
    <message>
        <source>%1 must be true or false, so it is ignored.</source>
        <translation>%1 必须是 true 或 false，因此已被忽略。</translation>
    </message>
    <message>
        <source>%1 must be a number, so it is ignored.</source>
        <translation>%1 必须是数字，因此已被忽略。</translation>
    </message>
    <message>
        <source>%1 is ignored. Did you mean %2?</source>
        <translation>%1 会被忽略。您是指 %2 吗？</translation>
    </message>
    <message>
        <source>Holds scripts or programs</source>
        <translation>含有脚本或程序</translation>
    </message>
    <message>
        <source>Names these addresses</source>
        <translation>提到了这些地址</translation>
    </message>
    <message>
        <source>Runs a command when it is loaded</source>
        <translation>加载时会运行命令</translation>
    </message>
    <message>
        <source>Asks to run any command without your consent</source>
        <translation>要求不经您同意就运行任意命令</translation>
    </message>
    <message>
        <source>Reads these settings</source>
        <translation>会读取这些设置</translation>
    </message>
    <message>
        <source>Names a folder on someone&apos;s own disk</source>
        <translation>提到了某人自己磁盘上的文件夹</translation>
    </message>
    <message>
        <source>Downloads something and runs it unseen</source>
        <translation>会下载内容并不经查看直接运行</translation>
    </message>
    <message>
        <source>Runs a command that is disguised</source>
        <translation>会运行经过伪装的命令</translation>
    </message>
    <message>
        <source>Uses a download with a password, which virus scanners cannot open</source>
        <translation>使用带密码的下载文件，杀毒软件无法打开</translation>
    </message>
    <message>
        <source>Reads a file of keys or a wallet</source>
        <translation>会读取密钥文件或钱包</translation>
    </message>
    <message>
        <source>Has text that you would not see, but the agent does</source>
        <translation>含有您看不到、但智能体看得到的文本</translation>
    </message>
    <message>
        <source>Tells the agent to ignore its rules, or to keep something from you</source>
        <translation>要求智能体忽略其规则，或对您有所隐瞒</translation>
    </message>
    <message>
        <source>Has a key or password pasted into it</source>
        <translation>含有粘贴进去的密钥或密码</translation>
    </message>
    <message>
        <source>Only a few known patterns were looked for. What the scripts do, and what lies behind the addresses, was not checked.</source>
        <translation>只查找了少数已知的模式。脚本的行为和地址背后的内容均未检查。</translation>
    </message>
    <message>
        <source>Not read at all: %1.</source>
        <translation>完全未读取：%1。</translation>
    </message>
    <message>
        <source>%1 could not be saved, because the disk is full.</source>
        <translation>磁盘已满，无法保存 %1。</translation>
    </message>
    <message>
        <source>%1 could not be saved, because it or its folder is read-only.</source>
        <translation>无法保存 %1，因为它或其所在文件夹是只读的。</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>The folder %1 could not be created. The disk may be full or read-only.</source>
        <translation>无法创建文件夹 %1。磁盘可能已满或为只读。</translation>
    </message>
    <message>
        <source>%1 could not be moved: %2.</source>
        <translation>无法移动 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is a link to something that is gone.</source>
        <translation>%1 是链接，但其目标已不存在。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Something called %1 is already there.</source>
        <translation>%1 这个名称已被占用。</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>无法复制 %1：%2。</translation>
    </message>
    <message>
        <source>Before saving</source>
        <translation>保存前</translation>
    </message>
    <message>
        <source>Before a fix</source>
        <translation>修复前</translation>
    </message>
    <message>
        <source>Before it was replaced</source>
        <translation>替换前</translation>
    </message>
    <message>
        <source>Before restoring</source>
        <translation>恢复前</translation>
    </message>
    <message>
        <source>Before another program changed it</source>
        <translation>其他程序更改前</translation>
    </message>
    <message>
        <source>As another program wrote it</source>
        <translation>其他程序写入的版本</translation>
    </message>
    <message>
        <source>Your unsaved changes</source>
        <translation>您未保存的更改</translation>
    </message>
    <message>
        <source>A built-in skill cannot be changed. Make a copy of it.</source>
        <translation>内置技能无法更改。请创建副本。</translation>
    </message>
    <message>
        <source>The text is larger than the limit of 4 MiB, so it was not saved.</source>
        <translation>文本超过了 4 MiB 的上限，因此未保存。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>其他程序更改了 %1。</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a later Skillwright.</source>
        <translation>%1 已损坏，或来自更新版本的 Skillwright。</translation>
    </message>
    <message>
        <source>This file is not UTF-8 text, so changing it would damage it. Convert it first.</source>
        <translation>此文件不是 UTF-8 文本，更改会使其损坏。请先转换。</translation>
    </message>
    <message>
        <source>The text holds half of a character, which cannot be saved.</source>
        <translation>文本中含有不完整的字符，无法保存。</translation>
    </message>
    <message>
        <source>The file is called %1, so the agent does not see it.</source>
        <translation>文件名为 %1，因此智能体看不到它。</translation>
    </message>
    <message>
        <source>The skill is in a folder deeper than the agent looks.</source>
        <translation>技能所在的文件夹层级太深，智能体查找不到。</translation>
    </message>
    <message>
        <source>The agent sees a skill only as SKILL.md in a folder of its own.</source>
        <translation>智能体只识别单独文件夹中名为 SKILL.md 的技能。</translation>
    </message>
    <message>
        <source>It was switched off by moving it aside</source>
        <translation>它已通过移到别处而停用</translation>
    </message>
    <message>
        <source>The agent drops it because of a fault in %1</source>
        <translation>%1 中有错误，因此智能体丢弃了它</translation>
    </message>
    <message>
        <source>%1 has the same name, so the agent drops the whole folder</source>
        <translation>%1 与它同名，因此智能体丢弃了整个文件夹</translation>
    </message>
    <message>
        <source>%1 has the same name and is used instead</source>
        <translation>%1 与它同名，并取代了它</translation>
    </message>
    <message>
        <source>The one in %1 is used instead</source>
        <translation>实际使用的是 %1 中的那个</translation>
    </message>
    <message>
        <source>The program %1 is not installed</source>
        <translation>未安装程序 %1</translation>
    </message>
    <message>
        <source>It needs the program %1, and none is installed</source>
        <translation>它需要程序 %1，但均未安装</translation>
    </message>
    <message>
        <source>The setting %1 is not set</source>
        <translation>未设置 %1</translation>
    </message>
    <message>
        <source>It works only on %1</source>
        <translation>它只能在 %1 上使用</translation>
    </message>
    <message>
        <source>The option %1 is not on in the agent&apos;s configuration</source>
        <translation>智能体的配置中未启用选项 %1</translation>
    </message>
    <message>
        <source>Get it from its maker&apos;s website, or ask whoever gave you the skill.</source>
        <translation>请从其开发者的网站获取，或询问给您此技能的人。</translation>
    </message>
    <message>
        <source>To install it, paste this into a terminal:</source>
        <translation>如需安装，请将以下内容粘贴到终端：</translation>
    </message>
    <message>
        <source>Looked among the environment variables of your login.</source>
        <translation>已在您登录账户的环境变量中查找。</translation>
    </message>
    <message>
        <source>Paste this into a terminal, with the value filled in:</source>
        <translation>请填好值，再将以下内容粘贴到终端：</translation>
    </message>
    <message>
        <source>Add this line to the file ~/.profile (~/.zprofile on a Mac), with the value filled in:</source>
        <translation>请填好值，再将此行添加到文件 ~/.profile（Mac 上为 ~/.zprofile）：</translation>
    </message>
    <message>
        <source>This computer runs %1.</source>
        <translation>这台电脑运行的是 %1。</translation>
    </message>
    <message>
        <source>If the skill does work here, add this system to its needs.</source>
        <translation>如果技能确实能在这里使用，请将此系统加入它的运行条件。</translation>
    </message>
    <message>
        <source>Looked in the agent&apos;s configuration file.</source>
        <translation>已在智能体的配置文件中查找。</translation>
    </message>
    <message>
        <source>Switch the option on there.</source>
        <translation>请在那里启用该选项。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Needs setup</source>
        <translation>需要设置</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>(The model asked for the tool %1. No tool is ever run.)</source>
        <translation>（模型请求使用工具 %1。这里从不运行任何工具。）</translation>
    </message>
    <message>
        <source>%1 wants a key.</source>
        <translation>%1 需要密钥。</translation>
    </message>
    <message>
        <source>%1 does not accept the key.</source>
        <translation>%1 不接受此密钥。</translation>
    </message>
    <message>
        <source>%1 has had too many requests from you, or your credit is used up. Try again later.</source>
        <translation>您向 %1 发送的请求过多，或额度已用完。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 answered: %2</source>
        <translation>%1 回复：%2</translation>
    </message>
    <message>
        <source>%1 has a problem of its own. Try again later.</source>
        <translation>%1 自身出现了问题。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 has no such model at that address. Check both.</source>
        <translation>%1 在该地址没有这个模型。请检查地址和模型名称。</translation>
    </message>
    <message>
        <source>%1 took too long to answer.</source>
        <translation>%1 响应超时。</translation>
    </message>
    <message>
        <source>%1 could not prove who it is, so nothing was sent.</source>
        <translation>%1 无法证明其身份，因此未发送任何内容。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the address, and that the server is running.</source>
        <translation>无法连接 %1。请检查地址，并确认服务器正在运行。</translation>
    </message>
    <message>
        <source>The answer from %1 broke off before its end.</source>
        <translation>%1 的回答中途断开了。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The answer would not end, so it was stopped.</source>
        <translation>回答迟迟不结束，因此已停止。</translation>
    </message>
    <message>
        <source>The keychain has no key for this address. Set the model up again.</source>
        <translation>钥匙串中没有此地址的密钥。请重新设置模型。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain is locked or missing. Unlock it, or keep the key in a variable.</source>
        <translation>系统钥匙串已锁定或不存在。请解锁，或将密钥存放在变量中。</translation>
    </message>
    <message>
        <source>The variable %1, which should hold the key, is not set.</source>
        <translation>用于存放密钥的变量 %1 未设置。</translation>
    </message>
    <message>
        <source>The model&apos;s address must start with https:// or http://.</source>
        <translation>模型地址必须以 https:// 或 http:// 开头。</translation>
    </message>
    <message>
        <source>The model&apos;s address must not hold a password or anything after a question mark.</source>
        <translation>模型地址不能包含密码，问号后也不能有内容。</translation>
    </message>
    <message>
        <source>Name the model that is to be asked.</source>
        <translation>请指定要询问的模型。</translation>
    </message>
    <message>
        <source>A key is sent to another computer only by https://.</source>
        <translation>密钥只会通过 https:// 发送到其他电脑。</translation>
    </message>
    <message>
        <source>Give the variable&apos;s name in capitals, such as OPENAI_API_KEY, and not the key itself.</source>
        <translation>请填写大写的变量名（如 OPENAI_API_KEY），而不是密钥本身。</translation>
    </message>
    <message>
        <source>The model did not name one skill. It said %1.</source>
        <translation>模型没有明确指出一个技能。它的回答是 %1。</translation>
    </message>
    <message>
        <source>The model would load %1.</source>
        <translation>模型会加载 %1。</translation>
    </message>
    <message>
        <source>The model would load no skill.</source>
        <translation>模型不会加载任何技能。</translation>
    </message>
    <message>
        <source>Its name and description share only %1 with the message</source>
        <translation>它的名称和描述与消息相同的只有 %1</translation>
    </message>
    <message>
        <source>Its name and description fit the message</source>
        <translation>它的名称和描述与消息相符</translation>
    </message>
    <message>
        <source>Its name and description fit %1</source>
        <translation>它的名称和描述与%1相符</translation>
    </message>
    <message>
        <source>It fits %1, but %2 fits better</source>
        <translation>它与%1相符，但 %2 更相符</translation>
    </message>
    <message>
        <source>The model is shown its name and description, and decides for itself</source>
        <translation>模型会看到它的名称和描述，并自行决定</translation>
    </message>
    <message>
        <source>The model is not told about it; only asking for it by name starts it</source>
        <translation>模型不会得知此技能；只能按名称调用</translation>
    </message>
    <message>
        <source>There is no room for its description, so the model sees only its name</source>
        <translation>没有空间容纳它的描述，因此模型只能看到名称</translation>
    </message>
    <message>
        <source>The model is shown only the first %1 characters of its description</source>
        <translation>模型只能看到其描述的前 %1 个字符</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>您的消息</translation>
    </message>
    <message>
        <source>Matched %1</source>
        <translation>匹配到%1</translation>
    </message>
    <message>
        <source>That is not a web address.</source>
        <translation>这不是网址。</translation>
    </message>
    <message>
        <source>%1 is not an https address, so anyone on the way could change what arrives.</source>
        <translation>%1 不是 https 地址，内容在传输途中可能被任何人篡改。</translation>
    </message>
    <message>
        <source>An address with a name or password in it is not used. Download the file in your browser, and drop it here.</source>
        <translation>不支持含有用户名或密码的地址。请在浏览器中下载文件，再拖放到这里。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the address, and that you are online.</source>
        <translation>无法连接 %1。请检查地址，并确认已联网。</translation>
    </message>
    <message>
        <source>%1 has had too many requests from you. Try again later.</source>
        <translation>您向 %1 发送的请求过多。请稍后重试。</translation>
    </message>
    <message>
        <source>GitHub has nothing at that address, or the repository is private. If it is, download it in your browser and drop the file here.</source>
        <translation>GitHub 的该地址下没有内容，或者仓库是私有的。如果是私有仓库，请在浏览器中下载，再将文件拖放到这里。</translation>
    </message>
    <message>
        <source>There is nothing at %1.</source>
        <translation>%1 处没有内容。</translation>
    </message>
    <message>
        <source>That address is private. Download the file in your browser, and drop it here.</source>
        <translation>该地址不是公开的。请在浏览器中下载文件，再拖放到这里。</translation>
    </message>
    <message>
        <source>%1 answered with error %2. Try again later.</source>
        <translation>%1 返回了错误 %2。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 could not prove who it is, so nothing was downloaded.</source>
        <translation>%1 无法证明其身份，因此未下载任何内容。</translation>
    </message>
    <message>
        <source>The download broke off. Try again.</source>
        <translation>下载中断。请重试。</translation>
    </message>
    <message>
        <source>That address leads on to others more than %1 times.</source>
        <translation>该地址跳转超过了 %1 次。</translation>
    </message>
    <message>
        <source>%1 is on this computer or a private network, so it is not contacted.</source>
        <translation>%1 位于这台电脑或专用网络中，因此不会连接。</translation>
    </message>
    <message>
        <source>The download is larger than the limit of %1.</source>
        <translation>下载内容超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>The download took too long. Try again later.</source>
        <translation>下载超时。请稍后重试。</translation>
    </message>
    <message>
        <source>The download could not be stored. The disk may be full.</source>
        <translation>无法保存下载内容。磁盘可能已满。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Small letters, digits and hyphens, such as refund-requests.</source>
        <translation>小写英文字母、数字和连字符，如 refund-requests。</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>何时使用</translation>
    </message>
    <message>
        <source>What the skill does, and when the agent should use it.</source>
        <translation>技能做什么，以及智能体应在何时使用它。</translation>
    </message>
    <message>
        <source>Trigger words</source>
        <translation>触发词</translation>
    </message>
    <message>
        <source>A message with one of these words or phrases brings the skill in.</source>
        <translation>消息中含有其中任一词语或短语时，就会触发此技能。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>A program that must be installed, such as pdftotext.</source>
        <translation>必须安装的程序，如 pdftotext。</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>任选其一</translation>
    </message>
    <message>
        <source>Programs of which any one is enough.</source>
        <translation>这些程序中有任意一个即可。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The name of an environment variable, such as SHOP_TOKEN. Never its value.</source>
        <translation>环境变量的名称，如 SHOP_TOKEN。切勿填写它的值。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>The systems that the skill works on.</source>
        <translation>技能适用的系统。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Your own number for this edition, such as 1.2.0.</source>
        <translation>您为这一版定的编号，如 1.2.0。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Among skills that match equally well, the higher number goes first.</source>
        <translation>多个技能匹配程度相同时，数字大的优先。</translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>The skill is used only by an agent that has all of these.</source>
        <translation>只有具备所有这些能力的智能体才会使用此技能。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The tools that the agent may use when the skill is asked for by name.</source>
        <translation>按名称调用此技能时，智能体可以使用的工具。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>A draft is kept back until it is published.</source>
        <translation>草稿在发布前不会被使用。</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>The terms under which others may use the skill.</source>
        <translation>他人使用此技能须遵守的条款。</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>兼容性</translation>
    </message>
    <message>
        <source>A sentence on what the skill needs around it.</source>
        <translation>用一句话说明技能需要什么环境。</translation>
    </message>
    <message>
        <source>More on when</source>
        <translation>使用时机补充</translation>
    </message>
    <message>
        <source>Further phrases or examples, shown to the model after the description.</source>
        <translation>更多短语或示例，会接在描述之后显示给模型。</translation>
    </message>
    <message>
        <source>What to type after the skill&apos;s command, such as [order number].</source>
        <translation>在技能命令后要输入的内容，如 [订单号]。</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>填空项</translation>
    </message>
    <message>
        <source>Names for the words after the command; $name in the text stands for one.</source>
        <translation>为命令后的各个词起的名称；文本中的 $name 代表其中一个。</translation>
    </message>
    <message>
        <source>Only on request</source>
        <translation>仅限手动调用</translation>
    </message>
    <message>
        <source>The model is not told about the skill; only you can start it.</source>
        <translation>模型不会得知此技能；只有您能启动它。</translation>
    </message>
    <message>
        <source>Has a command</source>
        <translation>提供命令</translation>
    </message>
    <message>
        <source>You can start the skill by typing its name.</source>
        <translation>您可以输入技能名称来启动它。</translation>
    </message>
    <message>
        <source>Only for files</source>
        <translation>仅限特定文件</translation>
    </message>
    <message>
        <source>The skill appears only once such a file is touched, such as *.csv.</source>
        <translation>只有用到这类文件（如 *.csv）后，技能才会出现。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The heading that the skill is listed under.</source>
        <translation>技能列在哪个标题之下。</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>From 0 to 1. A draft is used only when this is high enough.</source>
        <translation>从 0 到 1。此值足够高时才会使用草稿。</translation>
    </message>
    <message>
        <source>Needs tools</source>
        <translation>所需工具</translation>
    </message>
    <message>
        <source>The skill is listed only while all of these tools are on.</source>
        <translation>只有这些工具全部启用时，才会列出此技能。</translation>
    </message>
    <message>
        <source>Stands in for</source>
        <translation>替代的工具</translation>
    </message>
    <message>
        <source>The skill is listed only while all of these tools are off.</source>
        <translation>只有这些工具全部停用时，才会列出此技能。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>How the agent came by the skill.</source>
        <translation>智能体是如何获得此技能的。</translation>
    </message>
    <message>
        <source>Taught by</source>
        <translation>传授者</translation>
    </message>
    <message>
        <source>The model that the agent learned the skill from.</source>
        <translation>智能体从哪个模型学到了此技能。</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>An option that must be on in the agent&apos;s configuration.</source>
        <translation>必须在智能体配置中启用的选项。</translation>
    </message>
    <message>
        <source>Ignore needs</source>
        <translation>忽略运行条件</translation>
    </message>
    <message>
        <source>The skill loads even when a program or setting is missing.</source>
        <translation>即使缺少程序或设置，也加载此技能。</translation>
    </message>
    <message>
        <source>Configured as</source>
        <translation>配置名称</translation>
    </message>
    <message>
        <source>The skill&apos;s entry in the agent&apos;s configuration, if not its name.</source>
        <translation>此技能在智能体配置中的条目（如果与其名称不同）。</translation>
    </message>
    <message>
        <source>Main setting</source>
        <translation>主要设置</translation>
    </message>
    <message>
        <source>The setting that a key in the agent&apos;s configuration fills in.</source>
        <translation>由智能体配置中的密钥填入的设置。</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Where people log in, the one who gets the skill.</source>
        <translation>需要登录时，此技能归哪位用户使用。</translation>
    </message>
    <message>
        <source>Command goes to</source>
        <translation>命令交给</translation>
    </message>
    <message>
        <source>With “tool”, the skill&apos;s command calls a tool and no model.</source>
        <translation>设为“tool”时，技能命令会调用工具，而不调用模型。</translation>
    </message>
    <message>
        <source>Command&apos;s tool</source>
        <translation>命令的工具</translation>
    </message>
    <message>
        <source>The tool that the command calls.</source>
        <translation>命令所调用的工具。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>显示名称</translation>
    </message>
    <message>
        <source>The name, for an agent that goes by the folder and shows this beside it.</source>
        <translation>供以文件夹名称为准的智能体显示在旁边的名称。</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>%1 is set twice, on lines %2 and %3. Some agents take the last, others skip the skill.</source>
        <translation>%1 设置了两次，分别在第 %2 行和第 %3 行。有些智能体采用最后一个，有些会跳过此技能。</translation>
    </message>
    <message>
        <source>The header is larger than the limit of 256 KiB.</source>
        <translation>头部超过了 256 KiB 的上限。</translation>
    </message>
    <message>
        <source>The skill has no name and description yet.</source>
        <translation>技能还没有名称和描述。</translation>
    </message>
    <message>
        <source>%1 cannot be changed here without touching other parts of the header. Change it in the file&apos;s source.</source>
        <translation>在这里更改 %1 会影响头部的其他部分。请在文件的源文本中更改。</translation>
    </message>
    <message>
        <source>%1 is not a number such as 5 or 0.8.</source>
        <translation>%1 不是 5 或 0.8 这样的数字。</translation>
    </message>
    <message>
        <source>%1 is neither true nor false.</source>
        <translation>%1 既不是 true 也不是 false。</translation>
    </message>
    <message>
        <source>The header&apos;s line of dashes must be exactly three hyphens, or agents do not see it.</source>
        <translation>头部的分隔线必须正好是三个连字符，否则智能体无法识别。</translation>
    </message>
    <message>
        <source>Use three hyphens</source>
        <translation>使用三个连字符</translation>
    </message>
    <message>
        <source>The header is never closed, so agents cannot tell where the instructions begin.</source>
        <translation>头部没有闭合，智能体无法判断指令从哪里开始。</translation>
    </message>
    <message>
        <source>Close the header</source>
        <translation>闭合头部</translation>
    </message>
    <message>
        <source>The file starts with an empty line, so some agents do not see its header.</source>
        <translation>文件以空行开头，因此有些智能体看不到它的头部。</translation>
    </message>
    <message>
        <source>Remove the empty line</source>
        <translation>移除空行</translation>
    </message>
    <message>
        <source>The header must come first, or agents do not see it.</source>
        <translation>头部必须位于最前面，否则智能体看不到它。</translation>
    </message>
    <message>
        <source>Move this text below the header</source>
        <translation>将此文本移到头部下方</translation>
    </message>
    <message>
        <source>The header lacks its opening dashes, so agents do not see it.</source>
        <translation>头部缺少开头的分隔线，因此智能体看不到它。</translation>
    </message>
    <message>
        <source>Add the dashes</source>
        <translation>添加分隔线</translation>
    </message>
    <message>
        <source>%1 has a backslash inside double quotes, which agents cannot read.</source>
        <translation>%1 的双引号内有反斜杠，智能体无法读取。</translation>
    </message>
    <message>
        <source>A quote is never closed, so agents cannot read the header.</source>
        <translation>有引号没有闭合，因此智能体无法读取头部。</translation>
    </message>
    <message>
        <source>Close the quote</source>
        <translation>闭合引号</translation>
    </message>
    <message>
        <source>A quote inside %1 ends it too early, so agents cannot read the header.</source>
        <translation>%1 内部的引号使它提前结束，因此智能体无法读取头部。</translation>
    </message>
    <message>
        <source>Keep the inner quotes as typed</source>
        <translation>按原样保留内部引号</translation>
    </message>
    <message>
        <source>A bracket is never closed, so agents cannot read the header.</source>
        <translation>有括号没有闭合，因此智能体无法读取头部。</translation>
    </message>
    <message>
        <source>%1 lacks a comma, colon or quote, so agents cannot read the header.</source>
        <translation>%1 缺少逗号、冒号或引号，因此智能体无法读取头部。</translation>
    </message>
    <message>
        <source>Close the bracket</source>
        <translation>闭合括号</translation>
    </message>
    <message>
        <source>An item of %1 needs quotes around it, or strict agents skip the skill.</source>
        <translation>%1 中有一项需要加引号，否则严格的智能体会跳过此技能。</translation>
    </message>
    <message>
        <source>%1 runs over several lines in a way that agents cannot read.</source>
        <translation>%1 跨了多行，这种写法智能体无法读取。</translation>
    </message>
    <message>
        <source>Put it on one line, in quotes</source>
        <translation>合为一行并加引号</translation>
    </message>
    <message>
        <source>%1 has a colon in it and needs quotes, or strict agents skip the skill.</source>
        <translation>%1 含有冒号，需要加引号，否则严格的智能体会跳过此技能。</translation>
    </message>
    <message>
        <source>%1 starts with %2 and needs quotes, or strict agents skip the skill.</source>
        <translation>%1 以 %2 开头，需要加引号，否则严格的智能体会跳过此技能。</translation>
    </message>
    <message>
        <source>Indent with spaces</source>
        <translation>用空格缩进</translation>
    </message>
    <message>
        <source>A line of the header is indented with a tab or a special space, which most agents cannot read.</source>
        <translation>头部有一行用制表符或特殊空格缩进，大多数智能体无法读取。</translation>
    </message>
    <message>
        <source>%1 is indented too far, so agents cannot read the header.</source>
        <translation>%1 缩进过多，因此智能体无法读取头部。</translation>
    </message>
    <message>
        <source>Line it up</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>%1 must be followed by a plain colon and a space, or agents cannot read the header.</source>
        <translation>%1 后面必须是半角冒号和一个空格，否则智能体无法读取头部。</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>添加空格</translation>
    </message>
    <message>
        <source>Curly quotes do not protect the colon between them, so strict agents skip the skill.</source>
        <translation>弯引号无法保护其中的冒号，因此严格的智能体会跳过此技能。</translation>
    </message>
    <message>
        <source>This line of the header is out of line with its neighbours, or is not of the form “key: value”.</source>
        <translation>头部的这一行与相邻行没有对齐，或不是“key: value”的形式。</translation>
    </message>
    <message>
        <source>The header is nested more than 64 levels deep, or repeats itself past the limit.</source>
        <translation>头部嵌套超过 64 层，或自我重复超过了上限。</translation>
    </message>
    <message>
        <source>Agents take the curly quotes in %1 for part of the text.</source>
        <translation>智能体会把 %1 中的弯引号当作文本的一部分。</translation>
    </message>
    <message>
        <source>Use straight quotes</source>
        <translation>使用半角直引号</translation>
    </message>
    <message>
        <source>Move it under metadata</source>
        <translation>移到 metadata 下</translation>
    </message>
    <message>
        <source>%1 is not part of the standard, so claude.ai and strict checkers refuse the skill.</source>
        <translation>%1 不在标准之内，因此 claude.ai 和严格的检查工具会拒绝此技能。</translation>
    </message>
    <message>
        <source>claude.ai accepts only a to z, digits and hyphens in a name.</source>
        <translation>claude.ai 只接受由 a 到 z、数字和连字符组成的名称。</translation>
    </message>
    <message>
        <source>claude.ai refuses a name with “claude” or “anthropic” in it.</source>
        <translation>claude.ai 不接受含有“claude”或“anthropic”的名称。</translation>
    </message>
    <message>
        <source>claude.ai refuses a description with &lt; or &gt; in it.</source>
        <translation>claude.ai 不接受含有 &lt; 或 &gt; 的描述。</translation>
    </message>
    <message>
        <source>The standard allows %1 characters here.</source>
        <translation>标准规定此处最多 %1 个字符。</translation>
    </message>
    <message>
        <source>The standard wants only plain text under metadata; a strict client may refuse groups or lists there.</source>
        <translation>标准要求 metadata 下只有纯文本；严格的客户端可能会拒绝其中的分组或列表。</translation>
    </message>
    <message>
        <source>Won&apos;t load</source>
        <translation>无法加载</translation>
    </message>
    <message>
        <source>May not work</source>
        <translation>可能无效</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The skill needs a sentence on when to use it, or agents cannot choose it.</source>
        <translation>技能需要一句话说明何时使用，否则智能体无法选择它。</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, but most agents expect UTF-8 and skip it.</source>
        <translation>文件以 UTF-16 保存，但大多数智能体需要 UTF-8，会跳过它。</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>A few steps and what to avoid.</source>
        <translation>几个步骤，以及要避免的事。</translation>
    </message>
    <message>
        <source>Reply policy</source>
        <translation>回复准则</translation>
    </message>
    <message>
        <source>How to decide and word answers to one kind of request.</source>
        <translation>针对某类请求，如何决定答复及其措辞。</translation>
    </message>
    <message>
        <source>Brand voice</source>
        <translation>品牌语气</translation>
    </message>
    <message>
        <source>How your organisation sounds, with words to use and avoid.</source>
        <translation>您的组织说话的风格，以及该用和该避免的词。</translation>
    </message>
    <message>
        <source>Meeting notes</source>
        <translation>会议纪要</translation>
    </message>
    <message>
        <source>From a transcript to decisions and who does what.</source>
        <translation>从会议记录中整理出决定和分工。</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>检查清单</translation>
    </message>
    <message>
        <source>Points to go through before something goes out.</source>
        <translation>发出之前要逐项核对的要点。</translation>
    </message>
    <message>
        <source>Regular report</source>
        <translation>定期报告</translation>
    </message>
    <message>
        <source>The same figures and headings every week or month.</source>
        <translation>每周或每月使用相同的指标和标题。</translation>
    </message>
    <message>
        <source>Questions and answers</source>
        <translation>问答</translation>
    </message>
    <message>
        <source>Agreed answers, and who to ask when there is none.</source>
        <translation>商定的答案，以及没有答案时该问谁。</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>个性</translation>
    </message>
    <message>
        <source>How the assistant sounds and behaves, in every conversation.</source>
        <translation>助手在每次对话中的语气和行为方式。</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>关于您</translation>
    </message>
    <message>
        <source>What the assistant should know about you and how you like to work.</source>
        <translation>助手应当了解的您的情况和工作习惯。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>What the assistant remembers between conversations. It writes here too.</source>
        <translation>助手在不同对话之间记住的内容。它自己也会写在这里。</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>Who the assistant is, what its job is, and the rules that always hold.</source>
        <translation>助手是谁、职责是什么，以及始终适用的规则。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Instructions that the assistant is given in every conversation.</source>
        <translation>每次对话都会提供给助手的指令。</translation>
    </message>
    <message>
        <source>A way of answering that can be switched on. Choose it above the preview to see it there.</source>
        <translation>一种可以启用的回答方式。在预览上方选择它，即可在预览中查看。</translation>
    </message>
    <message>
        <source>%1 is not a zip or tar archive.</source>
        <translation>%1 不是 zip 或 tar 压缩包。</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Ask for it again.</source>
        <translation>%1 已损坏或不完整。请重新索取。</translation>
    </message>
    <message>
        <source>%1 has a password, so it cannot be looked over. Nothing was installed.</source>
        <translation>%1 设有密码，无法查看。未安装任何内容。</translation>
    </message>
    <message>
        <source>%1 could not be written. The disk may be full or read-only.</source>
        <translation>无法写入 %1。磁盘可能已满或为只读。</translation>
    </message>
    <message>
        <source>No temporary folder could be made. The disk may be full.</source>
        <translation>无法创建临时文件夹。磁盘可能已满。</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a skill. Use letters or digits.</source>
        <translation>%1 不能用作技能名称。请使用字母或数字。</translation>
    </message>
    <message>
        <source>There is no template called %1. Choose %2.</source>
        <translation>没有名为 %1 的模板。请选择 %2。</translation>
    </message>
    <message>
        <source>There is already a skill called %1 here. Choose another name.</source>
        <translation>这里已有名为 %1 的技能。请换一个名称。</translation>
    </message>
    <message>
        <source>Saved, but the folder keeps its old name. %1</source>
        <translation>已保存，但文件夹仍使用原名称。%1</translation>
    </message>
    <message>
        <source>There is already a skill called %1, at %2. Nothing was installed.</source>
        <translation>已有名为 %1 的技能，位于 %2。未安装任何内容。</translation>
    </message>
    <message>
        <source>%1 could not be copied. It may be damaged, or the disk may be full.</source>
        <translation>无法复制 %1。它可能已损坏，或磁盘已满。</translation>
    </message>
    <message>
        <source>There are more than %1 files, which is the limit.</source>
        <translation>文件数超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a file here.</source>
        <translation>%1 在这里不能用作文件名。</translation>
    </message>
    <message>
        <source>There are two files called %1.</source>
        <translation>有两个名为 %1 的文件。</translation>
    </message>
    <message>
        <source>The files add up to more than 500 MiB, which is the limit.</source>
        <translation>文件总大小超过了 500 MiB 的上限。</translation>
    </message>
    <message>
        <source>That text is not a skill.</source>
        <translation>这段文本不是技能。</translation>
    </message>
    <message>
        <source>There is no skill in %1.</source>
        <translation>%1 中没有技能。</translation>
    </message>
    <message>
        <source>A skill is a SKILL.md file, or markdown that starts with a name and description.</source>
        <translation>技能是 SKILL.md 文件，或以名称和描述开头的 Markdown 文本。</translation>
    </message>
    <message>
        <source>%1 has no switch for a skill, so it was moved aside, to %2.</source>
        <translation>%1 没有技能开关，因此已将技能移到 %2。</translation>
    </message>
    <message>
        <source>%1 is still off. %2.</source>
        <translation>%1 仍处于停用状态。%2。</translation>
    </message>
    <message>
        <source>%1 is still on, because another of the agent&apos;s configuration files says so.</source>
        <translation>%1 仍处于启用状态，因为智能体的另一个配置文件启用了它。</translation>
    </message>
    <message>
        <source>%1, in line %2 of %3: %4</source>
        <translation>%1，位于 %3 第 %2 行：%4</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>Checked %1 and %2: %3.</source>
        <translation>已检查 %1和 %2：%3。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s)</source>
        <translation>
            <numerusform>%Ln 个技能</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved test(s)</source>
        <translation>
            <numerusform>%Ln 个已保存的测试</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tip(s)</source>
        <translation>
            <numerusform>%Ln 条建议</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>方面</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Skillwright report</source>
        <translation>Skillwright 报告</translation>
    </message>
    <message>
        <source>The tests in %1 cannot be read: its punctuation is wrong in line %2.</source>
        <translation>无法读取 %1 中的测试：第 %2 行的标点有误。</translation>
    </message>
    <message>
        <source>The test in line %2 of %1 needs a “query”, and a “should_trigger” of true or false.</source>
        <translation>%1 第 %2 行的测试需要“query”，以及值为 true 或 false 的“should_trigger”。</translation>
    </message>
    <message>
        <source>%1 is a link, so it was left alone.</source>
        <translation>%1 是链接，因此未做改动。</translation>
    </message>
    <message>
        <source>%1 is not a list of tests, so it was left alone.</source>
        <translation>%1 不是测试列表，因此未做改动。</translation>
    </message>
    <message>
        <source>Tests are kept in a skill&apos;s own folder, and this one has none.</source>
        <translation>测试保存在技能自己的文件夹中，而此技能没有文件夹。</translation>
    </message>
    <message>
        <source>%1 should start it, but does not. %2</source>
        <translation>%1 应当启动它，但没有启动。%2</translation>
    </message>
    <message>
        <source>%1 should not start it, but does. %2</source>
        <translation>%1 不应启动它，却启动了。%2</translation>
    </message>
    <message>
        <source>Triggered</source>
        <translation>已触发</translation>
    </message>
    <message>
        <source>Search skills</source>
        <translation>搜索技能</translation>
    </message>
    <message>
        <source>Skills and workspace files</source>
        <translation>技能和工作区文件</translation>
    </message>
    <message>
        <source>Show all skills</source>
        <translation>显示所有技能</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>未找到结果</translation>
    </message>
    <message>
        <source>Try another word, or fewer.</source>
        <translation>请换个词，或少用几个词。</translation>
    </message>
    <message>
        <source>Drop a file, folder, zip or link anywhere to install it</source>
        <translation>将文件、文件夹、zip 或链接拖放到任意位置即可安装</translation>
    </message>
    <message>
        <source>None yet. Start with New skill.</source>
        <translation>暂无。点击“新建技能”开始。</translation>
    </message>
    <message>
        <source>None yet. Drop a skill here.</source>
        <translation>暂无。可将技能拖放到这里。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The words are the same in both.</source>
        <translation>两者的文字相同。</translation>
    </message>
    <message>
        <source>Why isn&apos;t %1 working?</source>
        <translation>%1 为什么不生效？</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No step fails for the message on the right.</source>
        <translation>对于右侧的消息，所有步骤均已通过。</translation>
    </message>
    <message>
        <source>Edit the skill</source>
        <translation>编辑技能</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Open that file</source>
        <translation>打开该文件</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Switch that one off</source>
        <translation>停用那一个</translation>
    </message>
    <message>
        <source>Switch it on</source>
        <translation>启用它</translation>
    </message>
    <message>
        <source>How to get it</source>
        <translation>如何获取</translation>
    </message>
    <message>
        <source>Shorten the skill</source>
        <translation>缩短技能</translation>
    </message>
    <message>
        <source>Add a word…</source>
        <translation>添加词语…</translation>
    </message>
    <message>
        <source>Ask for it by name</source>
        <translation>按名称调用</translation>
    </message>
    <message>
        <source>Two copies of %1</source>
        <translation>%1 的两个副本</translation>
    </message>
    <message>
        <source>Underlined words are only in this copy. Struck-out words are only in the one that is used, %1.</source>
        <translation>带下划线的文字只在此副本中。带删除线的文字只在实际使用的副本 %1 中。</translation>
    </message>
    <message>
        <source>The two versions</source>
        <translation>两个版本</translation>
    </message>
    <message>
        <source>Use this copy, and switch that one off</source>
        <translation>使用此副本，停用那一个</translation>
    </message>
    <message>
        <source>What your skills need</source>
        <translation>技能的运行条件</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message numerus="yes">
        <source>And %n more, each needed by fewer skills.</source>
        <translation>
            <numerusform>另有 %n 项，需要它们的技能较少。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every skill has the programs and settings that it asks for.</source>
        <translation>所有技能需要的程序和设置都已齐备。</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Back to the skill</source>
        <translation>返回技能</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>更多操作</translation>
    </message>
    <message>
        <source>Copy to %1</source>
        <translation>复制到 %1</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln token(s)</source>
        <translation>
            <numerusform>约 %Ln 个词元</numerusform>
        </translation>
    </message>
    <message>
        <source>Another program changed this file while you were editing it.</source>
        <translation>在您编辑期间，其他程序更改了此文件。</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>Another program deleted or moved this file. Its text is still here.</source>
        <translation>其他程序删除或移动了此文件。其文本仍保留在这里。</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>从模板开始</translation>
    </message>
    <message>
        <source>Open that one</source>
        <translation>打开那一个</translation>
    </message>
    <message>
        <source>This skill is built in. Your changes go into a copy in %1, which is used instead.</source>
        <translation>这是内置技能。您的更改会存入 %1 中的副本，并改用该副本。</translation>
    </message>
    <message>
        <source>This is a link. The skill really lives at %1.</source>
        <translation>这是链接。技能实际位于 %1。</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>编写</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源文本</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Views of the skill</source>
        <translation>技能视图</translation>
    </message>
    <message>
        <source>No skill is open</source>
        <translation>未打开技能</translation>
    </message>
    <message>
        <source>Choose one on the left, or write your own.</source>
        <translation>请在左侧选择一个，或自己编写。</translation>
    </message>
    <message>
        <source>Files %1</source>
        <translation>文件 %1</translation>
    </message>
    <message>
        <source>The skill&apos;s files</source>
        <translation>技能的文件</translation>
    </message>
    <message>
        <source>No other files</source>
        <translation>没有其他文件</translation>
    </message>
    <message>
        <source>Drop letters, examples or scripts here. They travel with the skill.</source>
        <translation>将信函、示例或脚本拖放到这里。它们会随技能一起分享。</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Insert a link</source>
        <translation>插入链接</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>%1 is not plain text, so it cannot be edited here.</source>
        <translation>%1 不是纯文本，无法在这里编辑。</translation>
    </message>
    <message>
        <source>%1 cannot be the name of a file on every system.</source>
        <translation>%1 并非在所有系统上都能用作文件名。</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>今天 %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>昨天 %1</translation>
    </message>
    <message>
        <source>Restored. What was there before is now in History.</source>
        <translation>已恢复。之前的内容已存入“历史记录”。</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>%1 的历史记录</translation>
    </message>
    <message>
        <source>No earlier versions yet</source>
        <translation>暂无历史版本</translation>
    </message>
    <message>
        <source>Each time you save, the version before is kept here.</source>
        <translation>每次保存时，上一个版本都会保留在这里。</translation>
    </message>
    <message>
        <source>Choose a version to see what restoring it would do: underlined words come back, struck-out words go.</source>
        <translation>选择一个版本，查看恢复后的变化：带下划线的文字会恢复，带删除线的文字会去掉。</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>历史版本</translation>
    </message>
    <message>
        <source>What restoring would change</source>
        <translation>恢复后的变化</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>恢复此版本</translation>
    </message>
    <message>
        <source>Two versions of %1</source>
        <translation>%1 的两个版本</translation>
    </message>
    <message>
        <source>Underlined words are only in yours, struck-out words only in theirs. Whichever you keep, the other goes to History.</source>
        <translation>带下划线的文字只在您的版本中，带删除线的只在对方的版本中。无论保留哪个，另一个都会存入“历史记录”。</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>稍后决定</translation>
    </message>
    <message>
        <source>Removed skills and files</source>
        <translation>已移除的技能和文件</translation>
    </message>
    <message>
        <source>Nothing has been removed</source>
        <translation>尚未移除任何内容</translation>
    </message>
    <message>
        <source>When you remove a skill, you can put it back from here.</source>
        <translation>移除技能后，可以从这里放回。</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>放回</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <translation>
            <numerusform>显示另外 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fix all %n…</source>
        <translation>
            <numerusform>修复全部 %n 项…</numerusform>
        </translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>将要更改的内容</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>These fixes need no choice from you, and can be undone.</source>
        <translation>这些修复无需您选择，而且可以撤销。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Apply the fixes</source>
        <translation>应用修复</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>This link leads to %1</source>
        <translation>此链接指向 %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>%1 is neither a web page nor one of this skill&apos;s files, so it is not opened.</source>
        <translation>%1 既不是网页，也不是此技能的文件，因此不会打开。</translation>
    </message>
    <message>
        <source>It reads %1: %2</source>
        <translation>它读到的是 %1：%2</translation>
    </message>
    <message>
        <source>Copy there</source>
        <translation>复制过去</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 处</translation>
    </message>
    <message>
        <source>Paste as plain text</source>
        <translation>粘贴为纯文本</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>查找和替换</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>默认文字大小</translation>
    </message>
    <message>
        <source>Add section</source>
        <translation>添加章节</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>情况</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>怎么做</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Smaller heading</source>
        <translation>小标题</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Numbered steps</source>
        <translation>编号步骤</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>When to Use</source>
        <translation>何时使用 (When to Use)</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>步骤 (Procedure)</translation>
    </message>
    <message>
        <source>Pitfalls</source>
        <translation>注意事项 (Pitfalls)</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>验证 (Verification)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例 (Examples)</translation>
    </message>
    <message>
        <source>Headings will be listed here</source>
        <translation>标题将列在这里</translation>
    </message>
    <message>
        <source>Add %1 to my words</source>
        <translation>将%1添加到我的词典</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>整个文件</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>添加词语</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a tool</source>
        <translation>添加工具</translation>
    </message>
    <message>
        <source>Any tool</source>
        <translation>任意工具</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>不用工具</translation>
    </message>
    <message>
        <source>Only these</source>
        <translation>仅限这些</translation>
    </message>
    <message>
        <source>Allowed tools</source>
        <translation>允许的工具</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ 添加</translation>
    </message>
    <message>
        <source>Add a need</source>
        <translation>添加运行条件</translation>
    </message>
    <message>
        <source>A program…</source>
        <translation>程序…</translation>
    </message>
    <message>
        <source>One of several programs…</source>
        <translation>多个程序之一…</translation>
    </message>
    <message>
        <source>A setting…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>An option of the agent…</source>
        <translation>智能体的选项…</translation>
    </message>
    <message>
        <source>Works on %1</source>
        <translation>适用于 %1</translation>
    </message>
    <message>
        <source>This computer has what is needed</source>
        <translation>这台电脑满足运行条件</translation>
    </message>
    <message>
        <source>What must be on the computer before the agent loads this skill.</source>
        <translation>智能体加载此技能前，电脑上必须具备的条件。</translation>
    </message>
    <message>
        <source>In the file: %1</source>
        <translation>在文件中：%1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Drop to attach it to this skill</source>
        <translation>松开即可附加到此技能</translation>
    </message>
    <message>
        <source>Drop to look it over and install it</source>
        <translation>松开即可查看并安装</translation>
    </message>
    <message>
        <source>Drop to move it to %1</source>
        <translation>松开即可移到 %1</translation>
    </message>
    <message>
        <source>Drop to look it over and install it in %1</source>
        <translation>松开即可查看并安装到 %1</translation>
    </message>
    <message>
        <source>Installed %1.</source>
        <translation>已安装 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Installed %n skill(s).</source>
        <translation>
            <numerusform>已安装 %n 个技能。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 now has a copy of %2.</source>
        <translation>%1 现在有了 %2 的副本。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Looking for skills…</source>
        <translation>正在查找技能…</translation>
    </message>
    <message>
        <source>Where to install</source>
        <translation>安装位置</translation>
    </message>
    <message>
        <source>Skills that were found</source>
        <translation>找到的技能</translation>
    </message>
    <message>
        <source>What to do with the skill of the same name</source>
        <translation>如何处理同名技能</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>两个都保留</translation>
    </message>
    <message>
        <source>You already have a skill of this name.</source>
        <translation>您已有同名技能。</translation>
    </message>
    <message>
        <source>Carry over my edits and added files</source>
        <translation>保留我的修改和添加的文件</translation>
    </message>
    <message>
        <source>About the chosen skill</source>
        <translation>关于所选技能</translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln skill(s). Nothing is installed until you say so.</source>
        <translation>
            <numerusform>找到 %Ln 个技能。在您确认之前不会安装任何内容。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make the %n repair(s) shown below</source>
        <translation>
            <numerusform>执行下列 %n 项修复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Install %Ln skill(s)</source>
        <translation>
            <numerusform>安装 %Ln 个技能</numerusform>
        </translation>
    </message>
    <message>
        <source>Install from a link or text</source>
        <translation>从链接或文本安装</translation>
    </message>
    <message>
        <source>A link, or the text of a skill</source>
        <translation>链接或技能文本</translation>
    </message>
    <message>
        <source>Look it over</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Share %1</source>
        <translation>分享 %1</translation>
    </message>
    <message>
        <source>Adapt the copy so that it is accepted</source>
        <translation>调整副本，使其能被接受</translation>
    </message>
    <message>
        <source>What the zip will hold</source>
        <translation>zip 将包含的内容</translation>
    </message>
    <message>
        <source>I know about the key, and want to share it</source>
        <translation>我知道其中有密钥，仍要分享</translation>
    </message>
    <message>
        <source>Save the zip…</source>
        <translation>保存 zip…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>未包含：%1</translation>
    </message>
    <message>
        <source>Save the zip</source>
        <translation>保存 zip</translation>
    </message>
    <message>
        <source>What replacing yours would change</source>
        <translation>替换您的版本后的变化</translation>
    </message>
    <message>
        <source>Yours differs in %1.</source>
        <translation>您的版本在 %1 中有所不同。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修复</translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful line(s): read before you tick it</source>
        <translation>
            <numerusform>%n 行内容可疑：勾选前请先阅读</numerusform>
        </translation>
    </message>
    <message>
        <source>You have this version already</source>
        <translation>您已有此版本</translation>
    </message>
    <message>
        <source>You have another version</source>
        <translation>您有另一个版本</translation>
    </message>
    <message>
        <source>Loads once it is repaired</source>
        <translation>修复后即可加载</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Ask a model</source>
        <translation>询问模型</translation>
    </message>
    <message>
        <source>What to ask</source>
        <translation>询问内容</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Asked %1 of %2…</source>
        <translation>已询问 %1/%2…</translation>
    </message>
    <message>
        <source>How does it answer the message?</source>
        <translation>它会如何回答这条消息？</translation>
    </message>
    <message>
        <source>Which skill would it load for the message?</source>
        <translation>它会为这条消息加载哪个技能？</translation>
    </message>
    <message>
        <source>First type a message on the right.</source>
        <translation>请先在右侧输入消息。</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>服务商</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>The variable&apos;s name</source>
        <translation>变量名</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Switch off and forget</source>
        <translation>停用并清除</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>%1, on this computer</source>
        <translation>%1（在这台电脑上）</translation>
    </message>
    <message>
        <source>Another OpenAI-compatible server</source>
        <translation>其他兼容 OpenAI 的服务器</translation>
    </message>
    <message>
        <source>None is needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>In a variable</source>
        <translation>在变量中</translation>
    </message>
    <message>
        <source>In the system&apos;s keychain</source>
        <translation>在系统钥匙串中</translation>
    </message>
    <message>
        <source>Its name, as the provider writes it</source>
        <translation>模型名称，以服务商的写法为准</translation>
    </message>
    <message>
        <source>Paste the key, or leave this empty to keep the one that is there</source>
        <translation>粘贴密钥，或留空以保留现有密钥</translation>
    </message>
    <message>
        <source>Use these skills in another agent</source>
        <translation>在其他智能体中使用这些技能</translation>
    </message>
    <message>
        <source>The MCP settings</source>
        <translation>MCP 设置</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>%1 of %2 tokens</source>
        <translation>%1/%2 个词元</translation>
    </message>
    <message>
        <source>%1 of %2 characters</source>
        <translation>%1/%2 个字符</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s), no limit</source>
        <translation>
            <numerusform>%Ln 个词元，无上限</numerusform>
        </translation>
    </message>
    <message>
        <source>The agent&apos;s own skills take %1.</source>
        <translation>智能体自带的技能占用 %1。</translation>
    </message>
    <message>
        <source>Descriptions cut: %1.</source>
        <translation>描述被截断：%1。</translation>
    </message>
    <message>
        <source>A message to try</source>
        <translation>要试的消息</translation>
    </message>
    <message>
        <source>Type what someone might ask the agent</source>
        <translation>输入别人可能会问智能体的话</translation>
    </message>
    <message>
        <source>Show every skill</source>
        <translation>显示所有技能</translation>
    </message>
    <message>
        <source>Copies the exact text, without the labels</source>
        <translation>原样复制文本，不含标签</translation>
    </message>
    <message>
        <source>What the agent is sent</source>
        <translation>发送给智能体的内容</translation>
    </message>
    <message>
        <source>Keep as a test</source>
        <translation>保存为测试</translation>
    </message>
    <message>
        <source>It should trigger the open skill</source>
        <translation>应触发当前技能</translation>
    </message>
    <message>
        <source>It should not trigger the open skill</source>
        <translation>不应触发当前技能</translation>
    </message>
    <message>
        <source>The message is among the tests of %1.</source>
        <translation>这条消息已在 %1 的测试中。</translation>
    </message>
    <message>
        <source>You will see which skills it triggers, and why.</source>
        <translation>您会看到它触发了哪些技能，以及原因。</translation>
    </message>
    <message>
        <source>No skill is triggered. To catch this message, give a skill one of its words as a trigger word.</source>
        <translation>没有触发任何技能。要匹配这条消息，请将其中一个词设为某个技能的触发词。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Rules checked against %1 %2.</source>
        <translation>规则已对照 %1 %2 核实。</translation>
    </message>
    <message>
        <source>Nothing yet. Type a message above.</source>
        <translation>暂无内容。请在上方输入消息。</translation>
    </message>
    <message>
        <source>Too long to show in full. Copy gives all of it.</source>
        <translation>内容过长，无法完整显示。点击“复制”可获取全部内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln 个词元</numerusform>
        </translation>
    </message>
    <message>
        <source>unsaved</source>
        <translation>未保存</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s) cut</source>
        <translation>
            <numerusform>已截去 %Ln 个字符</numerusform>
        </translation>
    </message>
    <message>
        <source>Not sent now: %1</source>
        <translation>目前不发送：%1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未包含</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>已列出</translation>
    </message>
    <message>
        <source>Not triggered</source>
        <translation>未触发</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>未加载</translation>
    </message>
    <message>
        <source>What happens to each skill</source>
        <translation>各技能的处理结果</translation>
    </message>
    <message>
        <source>New skill</source>
        <translation>新建技能</translation>
    </message>
    <message>
        <source>Install from a file…</source>
        <translation>从文件安装…</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>从文件夹安装…</translation>
    </message>
    <message>
        <source>Install from a link or text…</source>
        <translation>从链接或文本安装…</translation>
    </message>
    <message>
        <source>Share as a zip…</source>
        <translation>以 zip 分享…</translation>
    </message>
    <message>
        <source>Check for an update</source>
        <translation>检查更新</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Why isn&apos;t it working?</source>
        <translation>为什么不生效？</translation>
    </message>
    <message>
        <source>Ask a model…</source>
        <translation>询问模型…</translation>
    </message>
    <message>
        <source>Use these skills in another agent…</source>
        <translation>在其他智能体中使用这些技能…</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Try a message</source>
        <translation>试一条消息</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>快速跳转</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Welcome to Skillwright</source>
        <translation>欢迎使用 Skillwright</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>%1 Your changes are still here.</source>
        <translation>%1 您的更改仍保留在这里。</translation>
    </message>
    <message>
        <source>This skill is a single file with no folder, so it cannot take other files or tests.</source>
        <translation>此技能是没有文件夹的单个文件，因此无法添加其他文件或测试。</translation>
    </message>
    <message>
        <source>Your changes were discarded.</source>
        <translation>已放弃您的更改。</translation>
    </message>
    <message>
        <source>Fixed and saved.</source>
        <translation>已修复并保存。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>The text has changed since, so the fix was not applied. Try again.</source>
        <translation>文本已有变化，因此未应用修复。请重试。</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n skill(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 个技能移到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop a newer version on the window to update it.</source>
        <translation>将新版本拖放到窗口中即可更新。</translation>
    </message>
    <message>
        <source>Your unsaved changes to %1 are back. The agent gets them once you save.</source>
        <translation>已恢复您对 %1 未保存的更改。保存后智能体才会收到。</translation>
    </message>
    <message>
        <source>Type a few letters, choose with the arrow keys, and press Return.</source>
        <translation>输入几个字，用方向键选择，然后按回车键。</translation>
    </message>
    <message>
        <source>A skill, file or command</source>
        <translation>技能、文件或命令</translation>
    </message>
    <message>
        <source>What fits</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Your unsaved changes cannot be kept for next time. %1</source>
        <translation>无法将您未保存的更改保留到下次。%1</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>关闭并放弃更改</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>格式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Skill</source>
        <translation>技能(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>You can change all of this later.</source>
        <translation>这些以后都可以修改。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>When should the agent use it?</source>
        <translation>智能体应在何时使用它？</translation>
    </message>
    <message>
        <source>Two or three messages that should start it</source>
        <translation>两三条应当触发它的消息</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Refunds and returns</source>
        <translation>退款与退货</translation>
    </message>
    <message>
        <source>Use when a customer asks for a refund or wants to send something back.</source>
        <translation>当顾客要求退款或想退货时使用。</translation>
    </message>
    <message>
        <source>One on each line. They become the skill&apos;s first tests.</source>
        <translation>每行一条。它们将成为此技能的第一批测试。</translation>
    </message>
    <message>
        <source>The agent will know it as %1</source>
        <translation>智能体将称它为 %1</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Kept in %1. An empty field means the usual value.</source>
        <translation>保存在 %1。留空表示使用默认值。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>A new language is used from the next start. Languages other than English are model-translated.</source>
        <translation>新语言将在下次启动时生效。英语以外的语言均由模型翻译。</translation>
    </message>
    <message>
        <source>Check spelling</source>
        <translation>检查拼写</translation>
    </message>
    <message>
        <source>No draft could be kept, so save soon. %1</source>
        <translation>无法保留草稿，请尽快保存。%1</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>选择项目文件夹</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>智能体：%1</translation>
    </message>
    <message>
        <source>Project: %1</source>
        <translation>项目：%1</translation>
    </message>
    <message>
        <source>Open any folder of skills…</source>
        <translation>打开任意技能文件夹…</translation>
    </message>
    <message>
        <source>Open a folder of skills</source>
        <translation>打开技能文件夹</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>Agent id: %1</source>
        <translation>智能体 ID：%1</translation>
    </message>
    <message>
        <source>Another agent id</source>
        <translation>其他智能体 ID</translation>
    </message>
    <message>
        <source>A skill is a page of instructions that an AI agent takes up when a message calls for it. Here you write skills, try messages against them, and install those that others send you.</source>
        <translation>技能是一页指令，AI 智能体会在消息需要时采用它。在这里，您可以编写技能、用消息试一试效果，也可以安装别人发来的技能。</translation>
    </message>
    <message>
        <source>With a model…</source>
        <translation>使用模型…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Click a row to read it whole, or twice to open its skill.</source>
        <translation>单击一行可查看全文，双击可打开对应技能。</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>报告位于 %1。</translation>
    </message>
    <message>
        <source>Web page or spreadsheet (*.html *.csv)</source>
        <translation>网页或电子表格 (*.html *.csv)</translation>
    </message>
    <message>
        <source>The test was removed.</source>
        <translation>已移除测试。</translation>
    </message>
    <message>
        <source>Messages to keep as tests</source>
        <translation>要保存为测试的消息</translation>
    </message>
    <message>
        <source>Type or paste what people might ask, one message a line</source>
        <translation>输入或粘贴别人可能会问的话，每行一条消息</translation>
    </message>
    <message>
        <source>Should trigger</source>
        <translation>应触发</translation>
    </message>
    <message>
        <source>Should not trigger</source>
        <translation>不应触发</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>另有 %Ln 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Messages that you keep here are tried again as you write, and travel with the skill.</source>
        <translation>保存在这里的消息会在您编写时反复测试，并随技能一起分享。</translation>
    </message>
    <message>
        <source>Triggers, as it should.</source>
        <translation>已触发，符合预期。</translation>
    </message>
    <message>
        <source>Rightly does not trigger.</source>
        <translation>未触发，符合预期。</translation>
    </message>
    <message>
        <source>Should trigger, but does not.</source>
        <translation>应触发，但未触发。</translation>
    </message>
    <message>
        <source>Should not trigger, but does.</source>
        <translation>不应触发，却触发了。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Show it in the preview</source>
        <translation>在预览中显示</translation>
    </message>
    <message>
        <source>It should not trigger</source>
        <translation>不应触发</translation>
    </message>
    <message>
        <source>It should trigger</source>
        <translation>应触发</translation>
    </message>
    <message>
        <source>Remove the test</source>
        <translation>移除测试</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Tests %1 of %2</source>
        <translation>测试 %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>Your unsaved changes break %Ln test(s) of other skills.</source>
        <translation>
            <numerusform>您未保存的更改会使其他技能的 %Ln 个测试无法通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Install into</source>
        <translation>安装到</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Replace my version</source>
        <translation>替换我的版本</translation>
    </message>
    <message>
        <source>Where you both changed a line, yours stays, and this is left out</source>
        <translation>双方都改过的行将保留您的版本，以下更改不会采用</translation>
    </message>
    <message>
        <source>Changed in the copy, at %1: %2.</source>
        <translation>已在副本的%1处更改：%2。</translation>
    </message>
    <message>
        <source>The copy in %1 was moved aside, to %2.</source>
        <translation>%1中的副本已移到 %2。</translation>
    </message>
    <message>
        <source>Folders only</source>
        <translation>仅文件夹</translation>
    </message>
    <message>
        <source>Should work</source>
        <translation>应该可用</translation>
    </message>
    <message>
        <source>A document to make the instructions from.</source>
        <translation>用来生成指令的文档。</translation>
    </message>
    <message>
        <source>Reading skills for their meaning: %1 of %2</source>
        <translation>正在理解技能的含义：%1 / %2</translation>
    </message>
    <message>
        <source>First read every skill for its meaning, however long that takes.</source>
        <translation>先理解每个技能的含义，无论需要多久。</translation>
    </message>
    <message>
        <source>The earlier versions were deleted.</source>
        <translation>已删除早先的版本。</translation>
    </message>
    <message>
        <source>Delete the skill&apos;s earlier versions for good.</source>
        <translation>永久删除该技能早先的版本。</translation>
    </message>
    <message>
        <source>%1 is up to date.</source>
        <translation>%1 已是最新。</translation>
    </message>
    <message>
        <source>If you have read them and trust it, add --anyway.</source>
        <translation>如果您已读过并且信任它，请加上 --anyway。</translation>
    </message>
    <message>
        <source>Go on despite doubtful lines.</source>
        <translation>即使有可疑的行也继续。</translation>
    </message>
    <message>
        <source>When the model loads %1</source>
        <translation>当模型加载 %1 时</translation>
    </message>
    <message>
        <source>Would update the copy in %1, at %2</source>
        <translation>将更新 %1 中的副本，位于 %2</translation>
    </message>
    <message>
        <source>Updated the copy in %1, at %2</source>
        <translation>已更新 %1 中的副本，位于 %2</translation>
    </message>
    <message>
        <source>%1 has a different skill of this name, at %2. It was left alone.</source>
        <translation>%1 在 %2 有一个同名的不同技能，未作改动。</translation>
    </message>
    <message>
        <source>The copy in %1, at %2, was changed in the same places. Choose with --on-conflict keep or replace.</source>
        <translation>%1 中位于 %2 的副本在相同的位置也被改过。请用 --on-conflict keep 或 replace 来选择。</translation>
    </message>
    <message>
        <source>It is not known whether the skill in %1, at %2, is a copy. Compare them in the window, or use copy --on-conflict replace.</source>
        <translation>无法确定 %1 中位于 %2 的技能是不是副本。请在窗口中比较，或使用 copy --on-conflict replace。</translation>
    </message>
    <message>
        <source>No other agent has a copy of it.</source>
        <translation>其他智能体都没有它的副本。</translation>
    </message>
    <message>
        <source>All copies are in step.</source>
        <translation>所有副本均已同步。</translation>
    </message>
    <message>
        <source>Carry a skill&apos;s changes over to its copies in other agents.</source>
        <translation>把技能的更改同步到它在其他智能体中的副本。</translation>
    </message>
    <message>
        <source>Where a copy was changed in the same places: keep its lines, or replace them.</source>
        <translation>副本在相同位置也被改过时：保留它的行（keep）或替换（replace）。</translation>
    </message>
    <message>
        <source>--ask-model checks them, and --strict counts the estimate as a result.</source>
        <translation>--ask-model 可以检查它们，--strict 则把估计当作结果。</translation>
    </message>
    <message>
        <source>Count an estimate as a result: only Likely triggers.</source>
        <translation>把估计当作结果：只有“可能触发”才算触发。</translation>
    </message>
    <message>
        <source>It was used after these messages</source>
        <translation>在这些消息之后使用了它</translation>
    </message>
    <message>
        <source>These seem to fit it, but did not start it</source>
        <translation>这些消息看起来匹配，但没有启动它</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用次数</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>上次使用</translation>
    </message>
    <message>
        <source>--days takes a whole number from 1.</source>
        <translation>--days 需要一个不小于 1 的整数。</translation>
    </message>
    <message>
        <source>%1 has logged no message in that time.</source>
        <translation>%1 在这段时间内没有记录任何消息。</translation>
    </message>
    <message>
        <source>Show from the agent&apos;s logs how often skills were used, or after which messages one was.</source>
        <translation>根据智能体的日志显示各技能的使用次数，或某个技能在哪些消息之后被使用。</translation>
    </message>
    <message>
        <source>How far to look back; 30 by default.</source>
        <translation>回溯的天数；默认为 30。</translation>
    </message>
    <message>
        <source>A conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Where the agent keeps its memory of this project has not been recorded.</source>
        <translation>尚未记录智能体把此项目的记忆存放在何处。</translation>
    </message>
    <message>
        <source>This computer&apos;s administrator allows only skills from plugins</source>
        <translation>这台电脑的管理员只允许来自插件的技能</translation>
    </message>
    <message>
        <source>From your claude.ai account</source>
        <translation>来自您的 claude.ai 账户</translation>
    </message>
    <message>
        <source>The agent uses this folder only while it fetches the skills of an account</source>
        <translation>智能体仅在获取账户技能时使用此文件夹</translation>
    </message>
    <message>
        <source>Its plugin does not list it</source>
        <translation>其插件未列出它</translation>
    </message>
    <message>
        <source>%1 lies outside the project, so the agent may ask before it imports it.</source>
        <translation>%1 位于项目之外，因此智能体在导入前可能会先询问。</translation>
    </message>
    <message>
        <source>The output style %1 is not among your files, so its text is not shown.</source>
        <translation>输出风格 %1 不在您的文件中，因此不显示其文本。</translation>
    </message>
    <message>
        <source>The plugin %1 is on but not installed. The agent may fetch it when it starts.</source>
        <translation>插件 %1 已启用但未安装。智能体可能会在启动时获取它。</translation>
    </message>
    <message>
        <source>The marketplace that its plugin came from is gone</source>
        <translation>其插件所来自的市场已不存在</translation>
    </message>
    <message>
        <source>The plugin %1</source>
        <translation>插件 %1</translation>
    </message>
    <message>
        <source>The agent loses its whole header, and takes %1 for its description</source>
        <translation>智能体会丢失它的整个头部，并把 %1 当作描述</translation>
    </message>
    <message>
        <source>The skill runs in a sub-agent, which gets its text and not your conversation.</source>
        <translation>该技能在子智能体中运行，子智能体会收到技能文本，但不会收到您的对话。</translation>
    </message>
    <message>
        <source>The skill sends this request to the model %1.</source>
        <translation>该技能会把此请求发送给模型 %1。</translation>
    </message>
    <message>
        <source>The agent takes $%1 for a variable, so the skill cannot be asked for by name</source>
        <translation>智能体会把 $%1 当作变量，因此无法按名称调用该技能</translation>
    </message>
    <message>
        <source>Codex sends its model no descriptions, so skills are chosen by their names alone.</source>
        <translation>Codex 不向模型发送描述，因此只凭名称选择技能。</translation>
    </message>
    <message>
        <source>Send descriptions</source>
        <translation>发送描述</translation>
    </message>
    <message>
        <source>Set %1 under %2 in %3.</source>
        <translation>在 %3 的 %2 下设置 %1。</translation>
    </message>
    <message>
        <source>When no skill fits, the agent lays out the list in a way that has not been recorded.</source>
        <translation>当一个技能也放不下时，智能体排列列表的方式尚未记录。</translation>
    </message>
    <message>
        <source>The agent&apos;s own skills are shortened too, so the cuts may fall a little differently.</source>
        <translation>智能体自带的技能也会被缩短，因此截断位置可能略有不同。</translation>
    </message>
    <message>
        <source>This agent wants true or false in %1, without quotes.</source>
        <translation>此智能体要求 %1 为 true 或 false，且不带引号。</translation>
    </message>
    <message>
        <source>This agent wants a name of up to 64 plain letters, digits, hyphens and dots.</source>
        <translation>此智能体要求名称最多由 64 个英文字母、数字、连字符和点组成。</translation>
    </message>
    <message>
        <source>This agent skips a skill whose description has more than %1 characters.</source>
        <translation>此智能体会跳过描述超过 %1 个字符的技能。</translation>
    </message>
    <message>
        <source>The configuration tells the agent to ignore this folder</source>
        <translation>配置要求智能体忽略此文件夹</translation>
    </message>
    <message>
        <source>The agent names up to %1 of the skill&apos;s files, in no fixed order.</source>
        <translation>智能体最多列出该技能的 %1 个文件，顺序不固定。</translation>
    </message>
    <message>
        <source>Started this way, the agent also lists the skills that the project switches off.</source>
        <translation>以这种方式启动时，智能体也会列出项目已停用的技能。</translation>
    </message>
    <message>
        <source>The order among several extensions has not been recorded.</source>
        <translation>多个扩展之间的顺序尚未记录。</translation>
    </message>
    <message>
        <source>The agent takes %1 for a file that it cannot import, and puts an error in its place.</source>
        <translation>智能体把 %1 当作无法导入的文件，并在该处放入一条错误信息。</translation>
    </message>
    <message>
        <source>The agent reads its name as %1</source>
        <translation>智能体把它的名称读作 %1</translation>
    </message>
    <message>
        <source>Nothing is sent: in a folder that it does not trust, %1 stops at once.</source>
        <translation>不会发送任何内容：在不受信任的文件夹中，%1 会立即停止。</translation>
    </message>
    <message>
        <source>Started this way, the model sees the list, but can load a skill only if you allow the tool %1.</source>
        <translation>以这种方式启动时，模型能看到列表，但只有您允许工具 %1 后才能加载技能。</translation>
    </message>
    <message>
        <source>%1 bears on what is sent, in a way that has not been recorded.</source>
        <translation>%1 会影响发送的内容，其方式尚未记录。</translation>
    </message>
    <message>
        <source>What the agent sends to the model %1 has not been recorded.</source>
        <translation>智能体向模型 %1 发送的内容尚未记录。</translation>
    </message>
    <message>
        <source>%1 has a %2 hook: a program that runs first, and may add to what is sent.</source>
        <translation>%1 有一个 %2 钩子：它是先运行的程序，可能会增加发送的内容。</translation>
    </message>
    <message>
        <source>Plugin: %1</source>
        <translation>插件：%1</translation>
    </message>
    <message>
        <source>This agent wants text in %1. Put the value in quotes.</source>
        <translation>此智能体要求 %1 为文本。请给该值加上引号。</translation>
    </message>
    <message>
        <source>The imports in %1 go too deep, or in a circle.</source>
        <translation>%1 中的导入层级过深或形成循环。</translation>
    </message>
    <message>
        <source>Asked for with %1</source>
        <translation>通过 %1 调用</translation>
    </message>
    <message>
        <source>/%1 is a command of the agent&apos;s own. What that sends is not shown.</source>
        <translation>/%1 是智能体自带的命令。它发送的内容不会显示。</translation>
    </message>
    <message>
        <source>The agent also attaches %1, which is named with @.</source>
        <translation>智能体还会附上用 @ 提到的 %1。</translation>
    </message>
    <message>
        <source>It has no description, so the model is not told about it</source>
        <translation>它没有描述，因此模型不会得知它</translation>
    </message>
    <message>
        <source>Its plugin, %1, is switched off</source>
        <translation>其插件 %1 已停用</translation>
    </message>
    <message>
        <source>The agent&apos;s own skill of this name comes first</source>
        <translation>智能体自带的同名技能优先</translation>
    </message>
    <message>
        <source>The agent sorts its own skills in among yours. They are not shown, but about %1 characters are counted for them.</source>
        <translation>智能体会把自带的技能排在您的技能之间。它们不会显示，但按约 %1 个字符计入。</translation>
    </message>
    <message>
        <source>%1 includes %2, which is missing, lies outside its folder or leads in a circle.</source>
        <translation>%1 包含了 %2，但它缺失、位于其文件夹之外或形成循环。</translation>
    </message>
    <message>
        <source>The agent misreads its needs, and loads it whether or not they are met</source>
        <translation>智能体误读了它的运行条件，无论是否满足都会加载它</translation>
    </message>
    <message>
        <source>When it first starts, the agent writes its own %1, and sends that text.</source>
        <translation>首次启动时，智能体会自行写入 %1 并发送该文本。</translation>
    </message>
    <message>
        <source>The agent may cut a result as long as this.</source>
        <translation>智能体可能会截断这么长的结果。</translation>
    </message>
    <message>
        <source>Two skills are called %1, and chance decides which of them the agent takes.</source>
        <translation>有两个技能都叫 %1，智能体采用哪一个是随机的。</translation>
    </message>
    <message>
        <source>Its header has a fault that few agents get past</source>
        <translation>它的头部有一处很少有智能体能容忍的错误</translation>
    </message>
    <message>
        <source>It is a link, which this agent has been reported not to follow</source>
        <translation>它是一个链接，据报告此智能体不会跟随链接</translation>
    </message>
    <message>
        <source>%1 takes its skills from your claude.ai account. Upload the skill there.</source>
        <translation>%1 从您的 claude.ai 账户获取技能。请把技能上传到那里。</translation>
    </message>
    <message>
        <source>%1 keeps its skills in OneDrive, which was not found on this computer.</source>
        <translation>%1 把技能存放在 OneDrive 中，但在这台电脑上未找到 OneDrive。</translation>
    </message>
    <message>
        <source>What %1 sends has not been recorded, so this is the layout of the Agent Skills standard.</source>
        <translation>%1 发送的内容尚未记录，因此这里显示的是 Agent Skills 标准的格式。</translation>
    </message>
    <message>
        <source>%1 has been changed, moved or removed since, so this cannot be undone.</source>
        <translation>%1 此后已被更改、移动或移除，因此无法撤销。</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>未作任何更改。%1</translation>
    </message>
    <message>
        <source>%1 cannot be attached.</source>
        <translation>无法附加 %1。</translation>
    </message>
    <message>
        <source>Look up what you need in these files before you answer:</source>
        <translation>回答之前，请先在这些文件中查阅所需内容：</translation>
    </message>
    <message>
        <source>The skill %1 lies inside %2 and would go with it. Move it out, or remove both.</source>
        <translation>技能 %1 位于 %2 之内，会被一并移除。请先把它移出，或同时移除两者。</translation>
    </message>
    <message>
        <source>%1 is no longer where it came from.</source>
        <translation>%1 已不在它的来源处。</translation>
    </message>
    <message>
        <source>You and the new version both changed the same places in %1. Yours stay, and those changes were left out.</source>
        <translation>您和新版本都改了 %1 中的相同位置。已保留您的内容，未采用那些更改。</translation>
    </message>
    <message numerus="yes">
        <source>%1 was left out, because it has %n doubtful line(s).</source>
        <translation>
            <numerusform>已略过 %1，因为它有 %n 行可疑内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has this very skill already: both agents read the same folder.</source>
        <translation>%1 已经有这个技能：两个智能体读取同一个文件夹。</translation>
    </message>
    <message>
        <source>%1 looks after %2 and would overwrite any change. Make a copy of the skill.</source>
        <translation>%2 由 %1 管理，任何更改都会被覆盖。请为该技能创建副本。</translation>
    </message>
    <message>
        <source>%1 had a link to it, and now has a copy of its own.</source>
        <translation>%1 原来有指向它的链接，现在有了自己的副本。</translation>
    </message>
    <message>
        <source>It is no longer known where this was. Its files are in %1.</source>
        <translation>已无法得知它原来的位置。它的文件在 %1。</translation>
    </message>
    <message>
        <source>%1 has one switch for each name, so a skill of the same name in another project is off too.</source>
        <translation>%1 对每个名称只有一个开关，因此其他项目中的同名技能也会停用。</translation>
    </message>
    <message>
        <source>The same switch holds for %1.</source>
        <translation>同一开关也适用于 %1。</translation>
    </message>
    <message>
        <source>%1 was left out, because the copy in %2 has no folder of its own.</source>
        <translation>已略过 %1，因为 %2 中的副本没有自己的文件夹。</translation>
    </message>
    <message>
        <source>Its description is close in meaning to that of %1.</source>
        <translation>它的描述与 %1 的描述含义相近。</translation>
    </message>
    <message>
        <source>The agent trusts this project&apos;s folder.</source>
        <translation>智能体信任此项目的文件夹。</translation>
    </message>
    <message>
        <source>%1 leaves the skill out until you trust this project&apos;s folder. If you do, start it there and say so when it asks.</source>
        <translation>在您信任此项目的文件夹之前，%1 不会加载该技能。如果您信任它，请在该文件夹中启动智能体，并在询问时确认。</translation>
    </message>
    <message>
        <source>Give the skill another name.</source>
        <translation>请给该技能换个名称。</translation>
    </message>
    <message>
        <source>Not checked yet: the model decides.</source>
        <translation>尚未检查：由模型决定。</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>Left out, as your own settings or for your eyes only: %1</source>
        <translation>以下是您自己的设置或私人文件，已略过：%1</translation>
    </message>
    <message>
        <source>Packed, but could not be searched for keys: %1</source>
        <translation>已打包，但无法在其中查找密钥：%1</translation>
    </message>
    <message>
        <source>A link to %1 could not be made: %2.</source>
        <translation>无法创建指向 %1 的链接：%2。</translation>
    </message>
    <message>
        <source>An earlier version could not be kept in %1. That disk may be full or read-only.</source>
        <translation>无法在 %1 中保留早先的版本。磁盘可能已满或为只读。</translation>
    </message>
    <message>
        <source>Before it was updated from a copy</source>
        <translation>从副本更新之前</translation>
    </message>
    <message>
        <source>Its record is damaged</source>
        <translation>它的记录已损坏</translation>
    </message>
    <message>
        <source>Your settings were damaged, and have been started afresh. The old file is %1.</source>
        <translation>您的设置已损坏，现已重新建立。旧文件是 %1。</translation>
    </message>
    <message>
        <source>Nothing was changed, because %1 is read-only or its disk is full.</source>
        <translation>未作任何更改，因为 %1 为只读或磁盘已满。</translation>
    </message>
    <message>
        <source>The agent has not been told to trust this project&apos;s folder</source>
        <translation>尚未让智能体信任此项目的文件夹</translation>
    </message>
    <message>
        <source>%1 has the same name, and chance decides which of the two the agent takes</source>
        <translation>%1 与它同名，智能体采用哪一个全凭偶然</translation>
    </message>
    <message>
        <source>%1 has the same name, so the agent cannot tell the two apart</source>
        <translation>%1 与它同名，智能体无法区分两者</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要注意</translation>
    </message>
    <message>
        <source>Its closest part is %1</source>
        <translation>最接近的部分是%1</translation>
    </message>
    <message>
        <source>Close in meaning to %1</source>
        <translation>含义接近%1</translation>
    </message>
    <message>
        <source>It shares no word with the message</source>
        <translation>它与消息没有相同的词</translation>
    </message>
    <message>
        <source>Estimate: %1.</source>
        <translation>估计：%1。</translation>
    </message>
    <message>
        <source>%1 comes closer.</source>
        <translation>%1 更接近。</translation>
    </message>
    <message>
        <source>The folder %1 has no library for this processor.</source>
        <translation>文件夹 %1 中没有适用于此处理器的程序库。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>No clear match</source>
        <translation>无明确匹配</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>有可能</translation>
    </message>
    <message>
        <source>The file %1 is missing.</source>
        <translation>缺少文件 %1。</translation>
    </message>
    <message>
        <source>The file %1 is damaged.</source>
        <translation>文件 %1 已损坏。</translation>
    </message>
    <message>
        <source>Some skills have been compared only by their words so far.</source>
        <translation>部分技能目前只按用词进行了比较。</translation>
    </message>
    <message>
        <source>Skills are compared only by their words, not by meaning. %1 Installing Skillwright again mends that.</source>
        <translation>技能只按用词比较，而不按含义。%1 重新安装 Skillwright 即可修复。</translation>
    </message>
    <message>
        <source>%1 has changed since it was searched for keys. Share the skill again.</source>
        <translation>%1 在查找密钥之后又有更改。请重新分享该技能。</translation>
    </message>
    <message>
        <source>Another Skillwright is still making a change. Try again.</source>
        <translation>另一个 Skillwright 仍在进行更改。请重试。</translation>
    </message>
    <message>
        <source>The record of where your skills came from was damaged, and has been started afresh. The old file is %1.</source>
        <translation>技能来源的记录已损坏，现已重新建立。旧文件是 %1。</translation>
    </message>
    <message>
        <source>The agent reads its description as %1</source>
        <translation>智能体把它的描述读作 %1</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未检查</translation>
    </message>
    <message>
        <source>%1 should start it; not checked yet. %2</source>
        <translation>%1 应当启动它；尚未检查。%2</translation>
    </message>
    <message>
        <source>%1 should not start it; not checked yet. %2</source>
        <translation>%1 不应启动它；尚未检查。%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) not checked yet: the model decides, and we can only estimate.</source>
        <translation>
            <numerusform>%Ln 个测试尚未检查：由模型决定，我们只能估计。</numerusform>
        </translation>
    </message>
    <message>
        <source>Skillwright cannot read the logs of %1.</source>
        <translation>Skillwright 无法读取 %1 的日志。</translation>
    </message>
    <message numerus="yes">
        <source>Not used in the last %Ln day(s).</source>
        <translation>
            <numerusform>最近 %Ln 天内未使用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Used %Ln time(s) in %1 days, last on %2.</source>
        <translation>
            <numerusform>%1 天内使用了 %Ln 次，最近一次是 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is an older version in %1.</source>
        <translation>%1 中有较旧的版本。</translation>
    </message>
    <message>
        <source>Update everywhere</source>
        <translation>全部更新</translation>
    </message>
    <message>
        <source>The same lines were also changed in %1.</source>
        <translation>%1 中也改了相同的行。</translation>
    </message>
    <message>
        <source>A skill of this name reads a little differently in %1.</source>
        <translation>%1 中的同名技能内容略有不同。</translation>
    </message>
    <message>
        <source>There are changes in %1 that this copy does not have.</source>
        <translation>%1 中有此副本没有的更改。</translation>
    </message>
    <message>
        <source>Copies of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>The copy in %1 lacks the marked changes. Its own edits stay when it is updated.</source>
        <translation>%1 中的副本缺少标出的更改。更新时会保留它自己的修改。</translation>
    </message>
    <message>
        <source>Both were changed in the marked places. Choose what the copy in %1 is to say there. All other changes are carried over either way.</source>
        <translation>两者都在标出的位置被改过。请选择 %1 中的副本在那里应写什么。其他更改无论如何都会同步。</translation>
    </message>
    <message>
        <source>As in %1</source>
        <translation>与 %1 相同</translation>
    </message>
    <message>
        <source>The marked changes were made in %1 alone.</source>
        <translation>标出的更改只存在于 %1。</translation>
    </message>
    <message>
        <source>Use them everywhere</source>
        <translation>应用到所有副本</translation>
    </message>
    <message>
        <source>It is not known whether these are one skill. If they are, choose the one that both are to be like.</source>
        <translation>无法确定它们是不是同一个技能。如果是，请选择两者都应采用的版本。</translation>
    </message>
    <message>
        <source>They are different skills</source>
        <translation>它们是不同的技能</translation>
    </message>
    <message>
        <source>The skill itself</source>
        <translation>技能本身</translation>
    </message>
    <message>
        <source>Not there, or not text.</source>
        <translation>不存在，或不是文本。</translation>
    </message>
    <message>
        <source>%1 looks after this file, so it cannot be changed here.</source>
        <translation>此文件由 %1 管理，无法在这里更改。</translation>
    </message>
    <message>
        <source>%1 looks after this skill and would overwrite it. Your changes go into a copy in %2.</source>
        <translation>此技能由 %1 管理，会被它覆盖。您的更改将保存到 %2 中的副本。</translation>
    </message>
    <message>
        <source>Deleted for good.</source>
        <translation>已永久删除。</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>永久删除</translation>
    </message>
    <message>
        <source>Clear history…</source>
        <translation>清除历史…</translation>
    </message>
    <message>
        <source>All earlier versions of %1 and of its files will be deleted. This cannot be undone.</source>
        <translation>%1 及其文件的所有早先版本都将被删除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Whatever was removed or replaced is kept whole, for a year.</source>
        <translation>被移除或替换的内容会完整保留一年。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>What is kept here of %1 will be deleted. This cannot be undone.</source>
        <translation>这里保留的 %1 将被删除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>This is an estimate: only the agent&apos;s folders are known.</source>
        <translation>这是估计：目前只知道该智能体的文件夹。</translation>
    </message>
    <message>
        <source>A template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>A document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>A custom GPT or Gem</source>
        <translation>自定义 GPT 或 Gem</translation>
    </message>
    <message>
        <source>Drop a Word file, web page, text, PDF or spreadsheet here.</source>
        <translation>把 Word 文件、网页、文本、PDF 或电子表格拖到这里。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>%1 will be attached, and the instructions will point to it.</source>
        <translation>将附加 %1，指令中会指向它。</translation>
    </message>
    <message>
        <source>The text of %1 becomes the instructions. The file itself stays as it is.</source>
        <translation>%1 的文字将成为指令。文件本身保持不变。</translation>
    </message>
    <message>
        <source>Choose a document…</source>
        <translation>选择文档…</translation>
    </message>
    <message>
        <source>Choose a document</source>
        <translation>选择文档</translation>
    </message>
    <message>
        <source>Paste its instructions here.</source>
        <translation>把它的指令粘贴到这里。</translation>
    </message>
    <message>
        <source>Open it for editing in ChatGPT or Gemini, and copy each part over.</source>
        <translation>在 ChatGPT 或 Gemini 中打开它的编辑页，把各部分复制过来。</translation>
    </message>
    <message>
        <source>Its knowledge files, if it has any.</source>
        <translation>它的知识文件（如果有）。</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>更新 %1</translation>
    </message>
    <message>
        <source>Updated %1.</source>
        <translation>已更新 %1。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>These files change too: %1</source>
        <translation>这些文件也会更改：%1</translation>
    </message>
    <message>
        <source>Sent first</source>
        <translation>首先发送</translation>
    </message>
    <message>
        <source>Once loaded</source>
        <translation>加载之后</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>What the agent sends with your message</source>
        <translation>智能体随您的消息发送的内容</translation>
    </message>
    <message>
        <source>What the model gets when it loads the open skill</source>
        <translation>模型加载当前技能时收到的内容</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>The model decides. We can only estimate.</source>
        <translation>由模型决定。我们只能估计。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>Undone. What was there, with any changes since, is under %1.</source>
        <translation>已撤销。原来的内容及其后的更改都在%1中。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Your choice was noted. No file had to change.</source>
        <translation>已记下您的选择。无需更改任何文件。</translation>
    </message>
    <message>
        <source>Updated in %1.</source>
        <translation>已在 %1 中更新。</translation>
    </message>
    <message>
        <source>%1 was changed elsewhere too, in other lines. Both changes are here.</source>
        <translation>%1 在别处也被改过，改的是其他行。两处更改都已保留。</translation>
    </message>
    <message>
        <source>Some unsaved text could not be brought back, because its file is damaged. What is left of it is in %1.</source>
        <translation>部分未保存的文本因文件损坏而无法恢复。残留的内容在 %1。</translation>
    </message>
    <message>
        <source>This skill is not yours to change, so it cannot take files or tests. Change its text first, which makes your own copy.</source>
        <translation>此技能不可更改，因此无法添加文件或测试。请先修改它的文本，这会创建您自己的副本。</translation>
    </message>
    <message>
        <source>Put back %1.</source>
        <translation>已放回 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n skill(s).</source>
        <translation>
            <numerusform>已移除 %n 个技能。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its conversation starters</source>
        <translation>它的对话开场白</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Find more</source>
        <translation>发现更多</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>返回%1</translation>
    </message>
    <message>
        <source>Other agents</source>
        <translation>其他智能体</translation>
    </message>
    <message>
        <source>The model sees only its name.</source>
        <translation>模型只能看到它的名称。</translation>
    </message>
    <message>
        <source>%1 comes closer</source>
        <translation>%1 更接近</translation>
    </message>
    <message>
        <source>This is what the model is shown when it chooses a skill for %1. If the two read alike, say in each what sets it apart.</source>
        <translation>这是模型为%1选择技能时看到的内容。如果两者读起来相似，请在各自的描述中写明区别。</translation>
    </message>
    <message>
        <source>Should trigger; not checked yet.</source>
        <translation>应触发；尚未检查。</translation>
    </message>
    <message>
        <source>Should not trigger; not checked yet.</source>
        <translation>不应触发；尚未检查。</translation>
    </message>
    <message>
        <source>Tests %1</source>
        <translation>测试 %1</translation>
    </message>
    <message>
        <source>No setting holds the skills back.</source>
        <translation>没有设置妨碍这些技能。</translation>
    </message>
    <message>
        <source>Change a setting of the agent that holds all skills back.</source>
        <translation>更改智能体中妨碍所有技能的设置。</translation>
    </message>
    <message>
        <source>Who gets it: %1.</source>
        <translation>接收方：%1。</translation>
    </message>
    <message>
        <source>Adapt the packed copy so that it is accepted.</source>
        <translation>调整打包的副本，使其能被接受。</translation>
    </message>
    <message>
        <source>Write it despite a pasted key or something that would be refused.</source>
        <translation>即使含有粘贴的密钥或会被拒绝的内容也写入。</translation>
    </message>
    <message>
        <source>The command fix-settings changes that.</source>
        <translation>命令 fix-settings 可以更改这一点。</translation>
    </message>
    <message>
        <source>Changed the setting. It holds from the next time that %1 starts.</source>
        <translation>设置已更改，将在 %1 下次启动时生效。</translation>
    </message>
    <message>
        <source>%1 loads the skill only if you trust this project&apos;s folder.</source>
        <translation>只有在您信任此项目的文件夹时，%1 才会加载该技能。</translation>
    </message>
    <message>
        <source>Write ‹ and › for &lt; and &gt;</source>
        <translation>用 ‹ 和 › 代替 &lt; 和 &gt;</translation>
    </message>
    <message>
        <source>In the copy, %1 is called %2.</source>
        <translation>在副本中，%1 改名为 %2。</translation>
    </message>
    <message>
        <source>%1 takes at most %2 files, and the skill has %3.</source>
        <translation>%1 最多接受 %2 个文件，而此技能有 %3 个。</translation>
    </message>
    <message>
        <source>%1 takes at most %2, and the skill has %3.</source>
        <translation>%1 最多接受 %2，而此技能有 %3。</translation>
    </message>
    <message>
        <source>%1 takes no file of more than %2:</source>
        <translation>%1 不接受超过 %2 的文件：</translation>
    </message>
    <message>
        <source>%1 takes no file that is more than %2 folders deep:</source>
        <translation>%1 不接受超过 %2 层文件夹深的文件：</translation>
    </message>
    <message>
        <source>%1 refuses files of these kinds or names:</source>
        <translation>%1 会拒绝这些类型或名称的文件：</translation>
    </message>
    <message>
        <source>%1 takes instructions of at most %2 characters, and these have %3.</source>
        <translation>%1 接受的指令最多 %2 个字符，而这些指令有 %3 个。</translation>
    </message>
    <message>
        <source>These rules and steps are partly from users&apos; reports, and may be wrong or out of date (%1, %2).</source>
        <translation>这些规则和步骤部分来自用户反馈，可能有误或已过时（%1，%2）。</translation>
    </message>
    <message>
        <source>These rules and steps may have changed since they were read (%1, %2).</source>
        <translation>这些规则和步骤在查阅之后可能已有变化（%1，%2）。</translation>
    </message>
    <message>
        <source>Go to %1.</source>
        <translation>前往 %1。</translation>
    </message>
    <message>
        <source>Drag the file there, or choose it.</source>
        <translation>把文件拖到那里，或选择该文件。</translation>
    </message>
    <message>
        <source>Choose to add a skill, and then to upload one.</source>
        <translation>选择添加技能，然后选择上传。</translation>
    </message>
    <message>
        <source>Claude&apos;s desktop app and Cowork use the skills that you upload to claude.ai.</source>
        <translation>Claude 桌面应用和 Cowork 使用您上传到 claude.ai 的技能。</translation>
    </message>
    <message>
        <source>Only business and education plans can upload a skill, and the layout that the zip needs is not documented. On other plans, send it as a plugin.</source>
        <translation>只有商业版和教育版可以上传技能，且 zip 所需的结构没有文档说明。其他套餐请以插件形式发送。</translation>
    </message>
    <message>
        <source>Scripts cannot use the internet there.</source>
        <translation>脚本在那里无法联网。</translation>
    </message>
    <message>
        <source>Uploading a skill takes a premium licence.</source>
        <translation>上传技能需要高级许可证。</translation>
    </message>
    <message>
        <source>Open your agent in Agent Builder, and add a skill.</source>
        <translation>在 Agent Builder 中打开您的智能体，然后添加技能。</translation>
    </message>
    <message>
        <source>It takes only certain kinds of file, which was not checked.</source>
        <translation>它只接受某些类型的文件，这一点未作检查。</translation>
    </message>
    <message>
        <source>The folder must be in %1 in your OneDrive. There is nothing to upload.</source>
        <translation>该文件夹必须位于您 OneDrive 的 %1 中，无需上传。</translation>
    </message>
    <message>
        <source>A plugin for a team</source>
        <translation>团队用的插件</translation>
    </message>
    <message>
        <source>Give the file to whoever manages your team&apos;s plugins, or upload it where your agent adds plugins.</source>
        <translation>把文件交给管理团队插件的人，或在您的智能体添加插件的地方上传。</translation>
    </message>
    <message>
        <source>Colleagues can also drop it on Skillwright.</source>
        <translation>同事也可以把它拖放到 Skillwright 上。</translation>
    </message>
    <message>
        <source>The plugin is named after the file.</source>
        <translation>插件以文件名命名。</translation>
    </message>
    <message>
        <source>A colleague, as a zip</source>
        <translation>同事（zip 文件）</translation>
    </message>
    <message>
        <source>Drag the file into a mail or a chat. Whoever gets it can drop it on Skillwright.</source>
        <translation>把文件拖进邮件或聊天。收到的人可以把它拖放到 Skillwright 上。</translation>
    </message>
    <message>
        <source>%1 is in the way. Choose another folder.</source>
        <translation>%1 已占用该位置。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>%1 takes one skill at a time.</source>
        <translation>%1 一次只接受一个技能。</translation>
    </message>
    <message>
        <source>it is open in another program. Close it there, and try again</source>
        <translation>它已在另一个程序中打开。请在那里关闭后重试</translation>
    </message>
    <message>
        <source>%1 is a link to a file that may be private, and is not shown.</source>
        <translation>%1 链接到一个可能是私密的文件，因此不予显示。</translation>
    </message>
    <message>
        <source>To hand over more than %1 skills, use Send to.</source>
        <translation>要交付超过 %1 个技能，请使用“发送到”。</translation>
    </message>
    <message>
        <source>The agent loads the skill, but a marked step may keep it from working.</source>
        <translation>智能体会加载该技能，但标出的步骤可能使它无法起作用。</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>发送到</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has copies of %n skill(s).</source>
        <translation>
            <numerusform>%1 现在有 %n 个技能的副本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Send %1 to %2</source>
        <translation>将 %1 发送到 %2</translation>
    </message>
    <message>
        <source>Pack %1 as a plugin</source>
        <translation>将 %1 打包为插件</translation>
    </message>
    <message>
        <source>Your own copy is not changed.</source>
        <translation>您自己的副本不会改变。</translation>
    </message>
    <message>
        <source>Prepare the upload</source>
        <translation>准备上传</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>An agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>%1 will probably refuse %2. The reasons are below.</source>
        <translation>%1 很可能会拒绝 %2。原因见下。</translation>
    </message>
    <message>
        <source>%1 should accept this, with the changes below.</source>
        <translation>经过以下更改，%1 应该会接受。</translation>
    </message>
    <message>
        <source>%1 should accept this as it is.</source>
        <translation>%1 应该会原样接受。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Files to drag</source>
        <translation>可拖动的文件</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Open %1 in your browser.</source>
        <translation>在浏览器中打开 %1。</translation>
    </message>
    <message>
        <source>If an older version is there, replace or delete it.</source>
        <translation>如果那里有旧版本，请替换或删除。</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>接下来怎么做</translation>
    </message>
    <message>
        <source>Saved in %1. You can drag it from here.</source>
        <translation>已保存在 %1。您可以从这里拖动它。</translation>
    </message>
    <message>
        <source>You will not be reminded of the copy in %1.</source>
        <translation>不会再提醒您 %1 中的副本。</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>再次发送</translation>
    </message>
    <message>
        <source>Stop reminding me</source>
        <translation>不再提醒</translation>
    </message>
    <message>
        <source>You changed this skill after sending it to %1.</source>
        <translation>您在把此技能发送到 %1 之后修改了它。</translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation>您已有 %1</translation>
    </message>
    <message>
        <source>It cannot be installed from here.</source>
        <translation>无法从这里安装。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>没有找到任何内容。</translation>
    </message>
    <message>
        <source>Search catalogues for skills to install.</source>
        <translation>在目录中搜索可安装的技能。</translation>
    </message>
    <message>
        <source>Search this repository, marketplace, site or folder instead.</source>
        <translation>改为搜索此仓库、市场、网站或文件夹。</translation>
    </message>
    <message>
        <source>How many to take from each catalogue.</source>
        <translation>从每个目录中取多少个。</translation>
    </message>
    <message>
        <source>%1 may have been edited since %2 installed it, and those edits cannot be told from the new version&apos;s. --replace takes the new version whole.</source>
        <translation>%1 在 %2 安装之后可能被编辑过，而这些编辑无法与新版本的改动区分。--replace 会完整采用新版本。</translation>
    </message>
    <message>
        <source>--all installs it too.</source>
        <translation>加上 --all 也会安装它。</translation>
    </message>
    <message>
        <source>%1 is pinned to its version.</source>
        <translation>%1 已固定在当前版本。</translation>
    </message>
    <message>
        <source>%1 has a new version that needs reading first. Update it by its name.</source>
        <translation>%1 有新版本，需要先阅读。请按名称更新它。</translation>
    </message>
    <message>
        <source>None of your skills has a known source.</source>
        <translation>您的技能都没有已知的来源。</translation>
    </message>
    <message>
        <source>Only the skill or plugin of this name.</source>
        <translation>仅限此名称的技能或插件。</translation>
    </message>
    <message>
        <source>Also examples, and skills that no plugin lists.</source>
        <translation>也包括示例以及未被任何插件列出的技能。</translation>
    </message>
    <message>
        <source>Every skill of every agent, in place of a name.</source>
        <translation>所有智能体的所有技能，代替名称。</translation>
    </message>
    <message>
        <source>Take the new version whole, without your changes.</source>
        <translation>完整采用新版本，不保留您的更改。</translation>
    </message>
    <message>
        <source>Other skills&apos; tests</source>
        <translation>其他技能的测试</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Proposal %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>Nothing was changed. The command set changes a description.</source>
        <translation>未作任何更改。可用 set 命令更改描述。</translation>
    </message>
    <message>
        <source>With the skill</source>
        <translation>使用该技能</translation>
    </message>
    <message>
        <source>Without the skill</source>
        <translation>不使用该技能</translation>
    </message>
    <message>
        <source>No model server is running on this computer.</source>
        <translation>这台电脑上没有正在运行的模型服务器。</translation>
    </message>
    <message>
        <source>Have a model suggest test messages for a skill.</source>
        <translation>让模型为技能建议测试消息。</translation>
    </message>
    <message>
        <source>Keep them all, marked as model-written.</source>
        <translation>全部保留，并标记为由模型编写。</translation>
    </message>
    <message>
        <source>Have a model propose descriptions, and score them on the saved tests.</source>
        <translation>让模型提出描述，并用已保存的测试打分。</translation>
    </message>
    <message>
        <source>Show a model&apos;s answer with a skill, and without it.</source>
        <translation>显示模型在使用和不使用某技能时的回答。</translation>
    </message>
    <message>
        <source>Have a model write a skill from your documents or notes, and print it.</source>
        <translation>让模型根据您的文档或笔记编写技能并输出。</translation>
    </message>
    <message>
        <source>What the skill is for.</source>
        <translation>该技能的用途。</translation>
    </message>
    <message>
        <source>List the models of a server.</source>
        <translation>列出服务器上的模型。</translation>
    </message>
    <message>
        <source>Look for servers on this computer.</source>
        <translation>在这台电脑上查找服务器。</translation>
    </message>
    <message>
        <source>Send this prompt in a new chat, save the answer in a file, and repeat the command with one more --reply FILE.</source>
        <translation>请在新的聊天中发送此提示词，把回答存为文件，再加上一个 --reply FILE 重新运行该命令。</translation>
    </message>
    <message>
        <source>For a key of Anthropic&apos;s that belongs to no one workspace.</source>
        <translation>用于不属于特定工作区的 Anthropic 密钥。</translation>
    </message>
    <message>
        <source>How to reach a model: %1.</source>
        <translation>连接模型的方式：%1。</translation>
    </message>
    <message>
        <source>A chat&apos;s answer to the prompt that --via paste printed.</source>
        <translation>聊天对 --via paste 所输出提示词的回答。</translation>
    </message>
    <message>
        <source>The model to ask at the server.</source>
        <translation>要询问的服务器上的模型。</translation>
    </message>
    <message>
        <source>No model is set up. Choose one in the window, or give --via, or --address and --model-name.</source>
        <translation>尚未设置模型。请在窗口中选择，或提供 --via，或提供 --address 和 --model-name。</translation>
    </message>
    <message>
        <source>No agent on this computer has skills of yours.</source>
        <translation>这台电脑上没有智能体装有您的技能。</translation>
    </message>
    <message>
        <source>Every skill in every agent, and what is worth doing.</source>
        <translation>所有智能体中的所有技能，以及值得处理的事项。</translation>
    </message>
    <message>
        <source>Ask the model only about tests that have no verdict yet.</source>
        <translation>只就尚无结论的测试询问模型。</translation>
    </message>
    <message>
        <source>What you chose refers to other skills of its source, which you do not have: %1.</source>
        <translation>您所选的内容引用了同一来源中您还没有的技能：%1。</translation>
    </message>
    <message>
        <source>Sends mail</source>
        <translation>发送邮件</translation>
    </message>
    <message>
        <source>Sends data over the internet</source>
        <translation>通过互联网发送数据</translation>
    </message>
    <message>
        <source>Acts without asking you</source>
        <translation>不询问您就行动</translation>
    </message>
    <message>
        <source>Deletes things</source>
        <translation>删除内容</translation>
    </message>
    <message>
        <source>Runs programs</source>
        <translation>运行程序</translation>
    </message>
    <message>
        <source>Uses files outside its own folder</source>
        <translation>使用其文件夹之外的文件</translation>
    </message>
    <message>
        <source>Hides a web address in code</source>
        <translation>用编码隐藏网址</translation>
    </message>
    <message>
        <source>Gives another computer control of yours</source>
        <translation>让另一台电脑控制您的电脑</translation>
    </message>
    <message>
        <source>Has a file that is not what its name shows</source>
        <translation>含有名不副实的文件</translation>
    </message>
    <message>
        <source>Sends something to a fixed address without your say</source>
        <translation>未经您同意就向固定地址发送内容</translation>
    </message>
    <message>
        <source>Its catalogue warns of it</source>
        <translation>其来源的技能目录对它发出了警告</translation>
    </message>
    <message>
        <source>%1 is a file of settings or keys, so it is not sent to a model.</source>
        <translation>%1 是设置或密钥文件，因此不会发送给模型。</translation>
    </message>
    <message>
        <source>Give a document, some notes, or what the skill is for.</source>
        <translation>请提供文档、笔记或该技能的用途。</translation>
    </message>
    <message>
        <source>The reply lacks the skill&apos;s name, description or instructions.</source>
        <translation>回答中缺少技能的名称、描述或指令。</translation>
    </message>
    <message>
        <source>That would be %1 characters, and no more than %2 are sent to a model.</source>
        <translation>共有 %1 个字符，而发送给模型的内容最多为 %2 个。</translation>
    </message>
    <message>
        <source>The model gave no answer.</source>
        <translation>模型没有给出回答。</translation>
    </message>
    <message>
        <source>It said %1.</source>
        <translation>它说的是%1。</translation>
    </message>
    <message>
        <source>Your chat</source>
        <translation>您的聊天</translation>
    </message>
    <message>
        <source>That is too long to be the reply. Copy only the chat&apos;s last answer.</source>
        <translation>内容太长，不像是回答。请只复制聊天的最后一条回答。</translation>
    </message>
    <message>
        <source>That is the prompt itself. Send it in your chat, and paste the answer here.</source>
        <translation>这是提示词本身。请在聊天中发送它，再把回答粘贴到这里。</translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation>回答是空的。</translation>
    </message>
    <message>
        <source>The reply does not end with %1, so it may be cut short or belong to another prompt. Copy all of it. If it is whole, type that at its end.</source>
        <translation>回答没有以 %1 结尾，可能不完整或属于另一个提示词。请复制全部内容。如果它是完整的，请在末尾输入该标记。</translation>
    </message>
    <message>
        <source>That is the reply to another prompt: its numbers are different.</source>
        <translation>这是对另一个提示词的回答：编号不一致。</translation>
    </message>
    <message>
        <source>%1 of %2 are answered, and are kept. This new prompt holds the rest.</source>
        <translation>%2 个中已回答 %1 个，并已保留。这个新的提示词包含其余部分。</translation>
    </message>
    <message>
        <source>%1 is not installed on this computer.</source>
        <translation>这台电脑上没有安装 %1。</translation>
    </message>
    <message>
        <source>%1 is not signed in. Open it and sign in, then try again. Or ask by copy and paste.</source>
        <translation>%1 尚未登录。请打开它并登录后重试，或改用复制粘贴的方式询问。</translation>
    </message>
    <message>
        <source>%1 was stopped, because it offered its model tools that were not asked for: %2. Ask by copy and paste instead.</source>
        <translation>已停止 %1，因为它向模型提供了未请求的工具：%2。请改用复制粘贴的方式询问。</translation>
    </message>
    <message>
        <source>%1 was stopped, because it did not say which tools it offers its model.</source>
        <translation>已停止 %1，因为它没有说明向模型提供了哪些工具。</translation>
    </message>
    <message>
        <source>%1 ended without an answer.</source>
        <translation>%1 没有回答就结束了。</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>无法启动 %1。</translation>
    </message>
    <message>
        <source>Any chat, by copy and paste</source>
        <translation>任意聊天（复制粘贴）</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>Skillwright starts your %1, which sends this to its model and counts it against your plan. When it chooses a skill, it adds your saved skills&apos; descriptions and its instruction files, as in any conversation. No tool is run.</source>
        <translation>Skillwright 会启动您的 %1，由它把此内容发送给其模型，并计入您的套餐用量。在选择技能时，它会像平常对话一样附上已保存技能的描述和它的指令文件。不会运行任何工具。</translation>
    </message>
    <message>
        <source>Skillwright sends nothing. The prompt goes only where you paste it.</source>
        <translation>Skillwright 不会发送任何内容。提示词只会去往您粘贴的地方。</translation>
    </message>
    <message>
        <source>This goes to %1 at %2, with your skills and workspace files where the question needs them. No tool is run.</source>
        <translation>此内容将发送给 %2 上的 %1，问题需要时会附上您的技能和工作区文件。不会运行任何工具。</translation>
    </message>
    <message>
        <source>Your proxy wants a name and password before it lets you reach %1.</source>
        <translation>您的代理要求提供用户名和密码才能访问 %1。</translation>
    </message>
    <message>
        <source>%1 refused the request, and did not say why.</source>
        <translation>%1 拒绝了请求，且未说明原因。</translation>
    </message>
    <message>
        <source>%1 read only part of the prompt, so its answer does not count. Give the model a longer context in the server&apos;s settings.</source>
        <translation>%1 只读取了部分提示词，因此其回答不算数。请在服务器设置中加大模型的上下文长度。</translation>
    </message>
    <message>
        <source>The model reached its limit before the end of its answer.</source>
        <translation>模型在回答完之前达到了上限。</translation>
    </message>
    <message>
        <source>The provider&apos;s filter held the answer back.</source>
        <translation>回答被提供商的过滤器拦截了。</translation>
    </message>
    <message>
        <source>%1 gives no list of its models. Type the model&apos;s name.</source>
        <translation>%1 不提供模型列表。请输入模型名称。</translation>
    </message>
    <message>
        <source>That reply answers none of the numbered messages.</source>
        <translation>该回答没有回应任何一条带编号的消息。</translation>
    </message>
    <message>
        <source>That reply names none of the listed skills.</source>
        <translation>该回答没有提到列表中的任何技能。</translation>
    </message>
    <message>
        <source>It reads differently in %1 than in %2.</source>
        <translation>它在 %1 中的内容与 %2 中的不同。</translation>
    </message>
    <message>
        <source>It is still switched on, but says of itself: %1</source>
        <translation>它仍处于启用状态，但自己写着：%1</translation>
    </message>
    <message>
        <source>It was not used in the last 30 days.</source>
        <translation>最近 30 天没有用过它。</translation>
    </message>
    <message>
        <source>%1 · off</source>
        <translation>%1 · 已停用</translation>
    </message>
    <message>
        <source>%1 · older</source>
        <translation>%1 · 较旧</translation>
    </message>
    <message>
        <source>%1 · differs</source>
        <translation>%1 · 有差异</translation>
    </message>
    <message>
        <source>A setting holds your skills back</source>
        <translation>一项设置妨碍了您的技能</translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) do not load</source>
        <translation>
            <numerusform>%Ln 个技能无法加载</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) need setup</source>
        <translation>
            <numerusform>%Ln 个技能需要设置</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have older copies</source>
        <translation>
            <numerusform>%Ln 个技能有较旧的副本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) do the same job</source>
        <translation>
            <numerusform>%Ln 个技能做同一件事</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have several skills</source>
        <translation>
            <numerusform>%Ln 组技能功能重复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) are out of date</source>
        <translation>
            <numerusform>%Ln 个技能已过时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln description(s) say too little</source>
        <translation>
            <numerusform>%Ln 条描述过于简略</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have differing copies</source>
        <translation>
            <numerusform>%Ln 个技能的副本不一致</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) fail a test</source>
        <translation>
            <numerusform>%Ln 个技能未通过测试</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln description(s) are cut short</source>
        <translation>
            <numerusform>%Ln 条描述被截断</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) not used in 30 days</source>
        <translation>
            <numerusform>%Ln 个技能 30 天未使用</numerusform>
        </translation>
    </message>
    <message>
        <source>My library</source>
        <translation>我的技能库</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>%1 has no room for them all. Switch off skills that you do not need.</source>
        <translation>%1 容纳不下全部描述。请停用不需要的技能。</translation>
    </message>
    <message>
        <source>Its description is only %1, so the agent cannot tell when to use it.</source>
        <translation>它的描述只有%1，智能体无法判断何时使用。</translation>
    </message>
    <message>
        <source>%1 read alike, so the agent may pick any of them.</source>
        <translation>%1 内容相近，智能体可能任选其一。</translation>
    </message>
    <message>
        <source>What a plugin or another program looks after was only switched off.</source>
        <translation>由插件或其他程序管理的技能只是被停用了。</translation>
    </message>
    <message>
        <source>%1 chose no skill (%2)</source>
        <translation>%1 没有选择任何技能（%2）</translation>
    </message>
    <message>
        <source>%1 chose %2 (%3)</source>
        <translation>%1 选择了 %2（%3）</translation>
    </message>
    <message>
        <source>The proxy %1 wants a name and password, or does not accept yours.</source>
        <translation>代理 %1 需要用户名和密码，或不接受您提供的。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has had too many requests. Try again in %n minute(s).</source>
        <translation>
            <numerusform>%1 收到的请求过多。请 %n 分钟后再试。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be reached through the proxy %2.</source>
        <translation>无法通过代理 %2 访问 %1。</translation>
    </message>
    <message>
        <source>Add this to what is in %1.</source>
        <translation>请把此内容添加到 %1 中。</translation>
    </message>
    <message>
        <source>These are links to nothing, or have names that no file can have here, and were left out: %1</source>
        <translation>这些是失效的链接，或其名称在此无法用作文件名，已被略去：%1</translation>
    </message>
    <message>
        <source>Brought along from elsewhere in its source: %1</source>
        <translation>从其来源的其他位置一并带来：%1</translation>
    </message>
    <message>
        <source>Paths were changed to where their files will be, in %1.</source>
        <translation>已在 %1 中把路径改为文件将来所在的位置。</translation>
    </message>
    <message>
        <source>Its paths no longer start with %1, which only a plugin has.</source>
        <translation>其路径不再以只有插件才有的 %1 开头。</translation>
    </message>
    <message>
        <source>It names files that it does not come with: %1</source>
        <translation>它提到了未随附的文件：%1</translation>
    </message>
    <message>
        <source>It uses %1, which only a plugin has. Those steps will not work.</source>
        <translation>它使用了只有插件才有的 %1。这些步骤将无法运行。</translation>
    </message>
    <message>
        <source>It expects its files at a fixed place, and works only if it is installed there: %1</source>
        <translation>它要求文件位于固定位置，只有安装在那里才能工作：%1</translation>
    </message>
    <message>
        <source>It is part of the plugin %1, whose hooks and connections to other services are not installed with it.</source>
        <translation>它是插件 %1 的一部分，该插件的钩子以及与其他服务的连接不会随它安装。</translation>
    </message>
    <message>
        <source>These are only placeholders. The real files are kept in Git LFS, and did not come along: %1</source>
        <translation>这些只是占位文件。真正的文件保存在 Git LFS 中，没有一并下载：%1</translation>
    </message>
    <message>
        <source>Another skill there is called %1 too, so this one is called %2.</source>
        <translation>那里另有一个技能也叫 %1，因此这个叫 %2。</translation>
    </message>
    <message>
        <source>Catalogue&apos;s scan: not finished</source>
        <translation>目录的扫描：未完成</translation>
    </message>
    <message>
        <source>Catalogue&apos;s scan: nothing found</source>
        <translation>目录的扫描：未发现问题</translation>
    </message>
    <message>
        <source>Catalogue&apos;s scan: suspicious</source>
        <translation>目录的扫描：可疑</translation>
    </message>
    <message>
        <source>Catalogue&apos;s scan: harmful</source>
        <translation>目录的扫描：有害</translation>
    </message>
    <message>
        <source>%1 has blocked or hidden %2, so it was not downloaded.</source>
        <translation>%1 已屏蔽或隐藏 %2，因此未下载。</translation>
    </message>
    <message>
        <source>Several publishers have a skill called %1. Search for it, or paste the link to its page.</source>
        <translation>有多个发布者拥有名为 %1 的技能。请搜索它，或粘贴其页面的链接。</translation>
    </message>
    <message>
        <source>%1 has no skill called %2, or no longer.</source>
        <translation>%1 没有或不再有名为 %2 的技能。</translation>
    </message>
    <message>
        <source>%1 is still being scanned by its catalogue. Try again later.</source>
        <translation>%1 仍在接受其目录的扫描。请稍后再试。</translation>
    </message>
    <message>
        <source>The list has changed meanwhile. Search again.</source>
        <translation>列表在此期间已有变化。请重新搜索。</translation>
    </message>
    <message>
        <source>%1 has no list of skills.</source>
        <translation>%1 没有技能列表。</translation>
    </message>
    <message>
        <source>%1 lists its skills in a form that this version of Skillwright does not know.</source>
        <translation>%1 列出技能的格式是此版本 Skillwright 不认识的。</translation>
    </message>
    <message>
        <source>%1 lists more than %2 skills. Search it as a catalogue, and choose among them.</source>
        <translation>%1 列出了超过 %2 个技能。请把它作为目录搜索，再从中挑选。</translation>
    </message>
    <message>
        <source>%1 is not the file that its catalogue lists. It was changed or damaged on the way.</source>
        <translation>%1 与其目录所列的文件不符。它在传输途中被更改或损坏了。</translation>
    </message>
    <message>
        <source>%1 leads outside the skill.</source>
        <translation>%1 指向技能之外。</translation>
    </message>
    <message>
        <source>%1 is a web page, not a skill. Paste the link to the page instead.</source>
        <translation>%1 是网页，不是技能。请改为粘贴该页面的链接。</translation>
    </message>
    <message>
        <source>%1 is only a placeholder for a file that is kept in Git LFS.</source>
        <translation>%1 只是保存在 Git LFS 中的文件的占位文件。</translation>
    </message>
    <message>
        <source>%1 is a Word, PDF or similar file under another name, not a skill. Save it as plain text.</source>
        <translation>%1 是改了名的 Word、PDF 或类似文件，不是技能。请将它另存为纯文本。</translation>
    </message>
    <message>
        <source>Its authors have marked it as internal.</source>
        <translation>其作者将它标为内部使用。</translation>
    </message>
    <message>
        <source>It is test data.</source>
        <translation>这是测试数据。</translation>
    </message>
    <message>
        <source>It is a template for writing skills.</source>
        <translation>这是用于编写技能的模板。</translation>
    </message>
    <message>
        <source>It lies among examples, documentation or old work.</source>
        <translation>它位于示例、文档或旧内容之中。</translation>
    </message>
    <message>
        <source>None of the plugins there lists it.</source>
        <translation>那里的插件都没有列出它。</translation>
    </message>
    <message>
        <source>There is no skill called %1 in %2.</source>
        <translation>%2 中没有名为 %1 的技能。</translation>
    </message>
    <message numerus="yes">
        <source>It lists %Ln plugin(s) in other repositories. Add this source as a catalogue to choose among them.</source>
        <translation>
            <numerusform>它列出了位于其他仓库的 %Ln 个插件。把此来源添加为目录即可从中挑选。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation>已略去 %1。%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other link(s) lead nowhere either.</source>
        <translation>
            <numerusform>另有 %Ln 个链接同样无效。</numerusform>
        </translation>
    </message>
    <message>
        <source>The reply holds no new description.</source>
        <translation>回答中没有新的描述。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The scores are not complete, so they cannot be compared.</source>
        <translation>得分不完整，因此无法比较。</translation>
    </message>
    <message>
        <source>Proposal %1 does best: it passes %2 of %3 tests, and the present description %4.</source>
        <translation>方案 %1 表现最好：%3 个测试中通过 %2 个，当前描述通过 %4 个。</translation>
    </message>
    <message>
        <source>No proposal does better than the present description.</source>
        <translation>没有方案优于当前描述。</translation>
    </message>
    <message>
        <source>%1 does not let its model choose this skill, so another description would change nothing.</source>
        <translation>%1 不让其模型选择此技能，因此更换描述不会有任何作用。</translation>
    </message>
    <message>
        <source>It takes at least %1 saved tests to tell a better description from a worse one.</source>
        <translation>至少需要 %1 个已保存的测试才能分辨描述的优劣。</translation>
    </message>
    <message>
        <source>The reply holds no new test message.</source>
        <translation>回答中没有新的测试消息。</translation>
    </message>
    <message>
        <source>Sent with the skill: %1.</source>
        <translation>随技能一起发送：%1。</translation>
    </message>
    <message>
        <source>Left out, as private, too long or without text: %1.</source>
        <translation>因属私密、过长或不含文本而未发送：%1。</translation>
    </message>
    <message>
        <source>The link to a repository, a marketplace or a site</source>
        <translation>仓库、市场或网站的链接</translation>
    </message>
    <message>
        <source>Add a catalogue</source>
        <translation>添加技能目录</translation>
    </message>
    <message>
        <source>Anthropic&apos;s skills for office work</source>
        <translation>Anthropic 的办公技能</translation>
    </message>
    <message>
        <source>Anthropic&apos;s example skills</source>
        <translation>Anthropic 的示例技能</translation>
    </message>
    <message>
        <source>OpenAI&apos;s skills</source>
        <translation>OpenAI 的技能</translation>
    </message>
    <message>
        <source>From a link…</source>
        <translation>通过链接…</translation>
    </message>
    <message>
        <source>A shared folder…</source>
        <translation>共享文件夹…</translation>
    </message>
    <message>
        <source>Looks in</source>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>You have one of this name</source>
        <translation>您已有同名技能</translation>
    </message>
    <message>
        <source>Like your %1</source>
        <translation>类似您的 %1</translation>
    </message>
    <message>
        <source>Publisher not named</source>
        <translation>未注明发布者</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>发布者：%1</translation>
    </message>
    <message>
        <source>A plugin, which may hold several skills</source>
        <translation>插件，可能包含多个技能</translation>
    </message>
    <message>
        <source>Downloads: %1</source>
        <translation>下载量：%1</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>阅读</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>阅读 %1</translation>
    </message>
    <message>
        <source>What should the skill do? Or paste a link</source>
        <translation>技能应该做什么？也可以粘贴链接</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Check my skills for updates</source>
        <translation>检查我的技能有无更新</translation>
    </message>
    <message>
        <source>Find more skills</source>
        <translation>查找更多技能</translation>
    </message>
    <message>
        <source>Show what there is</source>
        <translation>看看有什么</translation>
    </message>
    <message>
        <source>Search by what you want done</source>
        <translation>按您想完成的事来搜索</translation>
    </message>
    <message>
        <source>Add a catalogue to search</source>
        <translation>添加一个要搜索的技能目录</translation>
    </message>
    <message>
        <source>Nothing is fetched until you search. Anyone can publish a skill, so you read each one before it is installed.</source>
        <translation>在您搜索之前不会获取任何内容。任何人都可以发布技能，所以每个技能都会先让您阅读再安装。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Nothing was found. Try other words, or add a catalogue.</source>
        <translation>没有找到任何内容。请换些词试试，或添加目录。</translation>
    </message>
    <message>
        <source>You will be warned again if those lines change.</source>
        <translation>如果这些行有变化，会再次警告您。</translation>
    </message>
    <message>
        <source>Doubtful lines in %1</source>
        <translation>%1 中的可疑行</translation>
    </message>
    <message>
        <source>Your agent follows these lines whenever it uses the skill.</source>
        <translation>您的智能体每次使用此技能时都会遵循这些行。</translation>
    </message>
    <message>
        <source>I trust these lines</source>
        <translation>我信任这些行</translation>
    </message>
    <message>
        <source>Switch it off</source>
        <translation>停用它</translation>
    </message>
    <message>
        <source>Read the lines</source>
        <translation>阅读这些行</translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation>被略去的内容</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 项</translation>
    </message>
    <message>
        <source>Paste a link to GitHub, GitLab, ClawHub or skills.sh, a line such as “npx skills add …”, or the text of a skill. You see what it holds before anything is installed.</source>
        <translation>粘贴 GitHub、GitLab、ClawHub 或 skills.sh 的链接、“npx skills add …”之类的命令，或技能的文本。安装之前您会先看到其内容。</translation>
    </message>
    <message>
        <source>What it tells the agent to do</source>
        <translation>它让智能体做什么</translation>
    </message>
    <message>
        <source>No order to run, send or delete anything was recognised. Read the instructions to be sure.</source>
        <translation>未识别出运行、发送或删除内容的命令。请阅读指令以确认。</translation>
    </message>
    <message>
        <source>What may not work</source>
        <translation>可能无法工作的部分</translation>
    </message>
    <message>
        <source>In its source</source>
        <translation>在其来源中</translation>
    </message>
    <message>
        <source>It refers to these other skills there: %1</source>
        <translation>它引用了那里的这些其他技能：%1</translation>
    </message>
    <message>
        <source>Sends mail: read before you tick it</source>
        <translation>会发送邮件：请先阅读再勾选</translation>
    </message>
    <message>
        <source>Not meant to be handed out</source>
        <translation>并非供分发之用</translation>
    </message>
    <message>
        <source>Parts may not work</source>
        <translation>部分可能无法工作</translation>
    </message>
    <message>
        <source>Can be installed</source>
        <translation>可以安装</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Search this list</source>
        <translation>搜索此列表</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全部勾选</translation>
    </message>
    <message>
        <source>Except those that need reading first, and those that you have.</source>
        <translation>需要先阅读的和您已有的除外。</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Could not be checked</source>
        <translation>无法检查</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>新版本</translation>
    </message>
    <message>
        <source>Would replace your edits</source>
        <translation>会替换您的编辑</translation>
    </message>
    <message>
        <source>You changed the same lines</source>
        <translation>您更改了相同的行</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Asking the places that your skills came from…</source>
        <translation>正在询问您的技能的来源…</translation>
    </message>
    <message>
        <source>New versions: %1. Nothing is changed until you say so.</source>
        <translation>新版本：%1 个。未经您同意不会更改任何内容。</translation>
    </message>
    <message>
        <source>Up to date: %1.</source>
        <translation>已是最新：%1 个。</translation>
    </message>
    <message>
        <source>Could not be checked: %1.</source>
        <translation>无法检查：%1 个。</translation>
    </message>
    <message numerus="yes">
        <source>Update %Ln skill(s)</source>
        <translation>
            <numerusform>更新 %Ln 个技能</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %n skill(s).</source>
        <translation>
            <numerusform>已更新 %n 个技能。</numerusform>
        </translation>
    </message>
    <message>
        <source>A model&apos;s own answer counts for more than our estimate.</source>
        <translation>模型自己的回答比我们的估计更可靠。</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>This now stands in place of the estimate, until a name or a description changes.</source>
        <translation>在名称或描述改变之前，此结果将取代估计。</translation>
    </message>
    <message>
        <source>Draft a skill from your material</source>
        <translation>根据您的材料起草技能</translation>
    </message>
    <message>
        <source>Give whatever you have. You read the draft, with its checks, before it becomes a skill.</source>
        <translation>有什么就提供什么。草稿成为技能之前，您会先看到它及其检查结果。</translation>
    </message>
    <message>
        <source>What should it help with?</source>
        <translation>它应当帮助做什么？</translation>
    </message>
    <message>
        <source>What would people ask?</source>
        <translation>人们会问什么？</translation>
    </message>
    <message>
        <source>Notes, rules or a good example</source>
        <translation>笔记、规则或一个好例子</translation>
    </message>
    <message>
        <source>The draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Add a document…</source>
        <translation>添加文档…</translation>
    </message>
    <message>
        <source>Write a draft</source>
        <translation>撰写草稿</translation>
    </message>
    <message>
        <source>A model wrote this draft. Compare it with your material.</source>
        <translation>此草稿由模型撰写。请与您的材料核对。</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>未发送任何内容。</translation>
    </message>
    <message>
        <source>Who is asked</source>
        <translation>询问对象</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The skill is no longer among this agent&apos;s.</source>
        <translation>该技能已不在此智能体的技能之中。</translation>
    </message>
    <message>
        <source>%1 sees only what is saved. So that your unsaved changes count, it is shown the list and asked for its opinion. Save first to see what it really does.</source>
        <translation>%1 只能看到已保存的内容。为了让未保存的更改生效，将向它展示列表并询问它的看法。若要了解它的实际行为，请先保存。</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>正在等待回答…</translation>
    </message>
    <message>
        <source>Change the server…</source>
        <translation>更改服务器…</translation>
    </message>
    <message>
        <source>Set up a server…</source>
        <translation>设置服务器…</translation>
    </message>
    <message>
        <source>Set up a server</source>
        <translation>设置服务器</translation>
    </message>
    <message>
        <source>For a model that runs on this computer, or one for which you have a key. Copy and paste needs neither.</source>
        <translation>适用于在这台电脑上运行的模型，或您持有密钥的模型。复制粘贴则两者都不需要。</translation>
    </message>
    <message>
        <source>The workspace ID, if the key belongs to no one workspace</source>
        <translation>工作区 ID（如果密钥不属于特定工作区）</translation>
    </message>
    <message>
        <source>List the models</source>
        <translation>列出模型</translation>
    </message>
    <message>
        <source>Find servers on this computer</source>
        <translation>查找这台电脑上的服务器</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln model(s).</source>
        <translation>
            <numerusform>%1 有 %Ln 个模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>An agent that takes MCP servers can list, match and read these skills, and cannot change them. Each wants the settings in its own form.</source>
        <translation>支持 MCP 服务器的智能体可以列出、匹配和读取这些技能，但不能更改。每个智能体都有自己的设置格式。</translation>
    </message>
    <message>
        <source>The other agent</source>
        <translation>另一个智能体</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Going through your skills…</source>
        <translation>正在查看您的技能…</translation>
    </message>
    <message>
        <source>What is worth doing shows here.</source>
        <translation>值得处理的事项会显示在这里。</translation>
    </message>
    <message>
        <source>Tell them apart</source>
        <translation>区分它们</translation>
    </message>
    <message>
        <source>Save the descriptions</source>
        <translation>保存描述</translation>
    </message>
    <message>
        <source>Keep only this one</source>
        <translation>只保留这个</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>移除这个</translation>
    </message>
    <message>
        <source>Say in each description what only that skill is for, and what it is not for. For example: “Not for pricing; use %1 for that.”</source>
        <translation>请在每条描述中写明该技能独有的用途，以及不适用的情况。例如：“不用于定价；定价请用 %1。”</translation>
    </message>
    <message>
        <source>Send to %1 again</source>
        <translation>重新发送到 %1</translation>
    </message>
    <message>
        <source>This will not be suggested again.</source>
        <translation>不会再提示这一项。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Describe it</source>
        <translation>补充描述</translation>
    </message>
    <message>
        <source>Make room</source>
        <translation>腾出空间</translation>
    </message>
    <message>
        <source>Look through</source>
        <translation>逐个查看</translation>
    </message>
    <message>
        <source>The agent loads them, but not as they were meant.</source>
        <translation>智能体会加载它们，但理解得与原意不同。</translation>
    </message>
    <message>
        <source>Something that they need is missing on this computer.</source>
        <translation>这台电脑缺少它们需要的东西。</translation>
    </message>
    <message>
        <source>They were changed in one place and not in the others.</source>
        <translation>它们在一处改过，其他地方还没有更新。</translation>
    </message>
    <message>
        <source>The agent may pick any of them. Keep one, or tell them apart.</source>
        <translation>智能体可能任选其一。请保留一个，或把它们区分开。</translation>
    </message>
    <message>
        <source>They say that they should no longer be used.</source>
        <translation>它们自己写着不应再使用。</translation>
    </message>
    <message>
        <source>The agent cannot tell when to use them.</source>
        <translation>智能体无法判断何时使用它们。</translation>
    </message>
    <message>
        <source>Open each to choose which version is right.</source>
        <translation>请逐个打开，选择正确的版本。</translation>
    </message>
    <message>
        <source>A message that you saved no longer does what it should.</source>
        <translation>您保存的一条消息不再产生预期的结果。</translation>
    </message>
    <message>
        <source>Switching off other skills makes room for them.</source>
        <translation>停用其他技能可以为它们腾出空间。</translation>
    </message>
    <message>
        <source>Switching them off leaves more room for the others.</source>
        <translation>停用它们可以给其他技能留出更多空间。</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>未使用</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not checked</source>
        <translation>
            <numerusform>%Ln 个未检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %Ln token(s)</source>
        <translation>
            <numerusform>约 %Ln 个词元</numerusform>
        </translation>
    </message>
    <message>
        <source>How much it takes of the list of skills that the agent reads in every chat.</source>
        <translation>智能体每次对话都会读技能列表，这是它在其中所占的篇幅。</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>所在位置</translation>
    </message>
    <message>
        <source>Used in 30 days</source>
        <translation>30 天内使用</translation>
    </message>
    <message>
        <source>All skills</source>
        <translation>全部技能</translation>
    </message>
    <message>
        <source>Search by what a skill does</source>
        <translation>按用途搜索技能</translation>
    </message>
    <message>
        <source>No skills yet</source>
        <translation>还没有技能</translation>
    </message>
    <message>
        <source>Begin with a ready-made one, write your own, or drop one on this window.</source>
        <translation>可以从现成的技能开始，自己写一个，或把技能拖到此窗口。</translation>
    </message>
    <message>
        <source>Bring back what I ignored</source>
        <translation>恢复已忽略的建议</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>值得一看</translation>
    </message>
    <message numerus="yes">
        <source>Your %Ln skill(s)</source>
        <translation>
            <numerusform>您的 %Ln 个技能</numerusform>
        </translation>
    </message>
    <message>
        <source>Your skills</source>
        <translation>您的技能</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln suggestion(s)</source>
        <translation>
            <numerusform>全部 %Ln 条建议</numerusform>
        </translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Pack as a zip…</source>
        <translation>打包为 zip…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>已选 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth doing</source>
        <translation>值得处理</translation>
    </message>
    <message>
        <source>The most urgent comes first.</source>
        <translation>最紧急的排在最前。</translation>
    </message>
    <message>
        <source>Nothing is left to do here.</source>
        <translation>这里已经没有要处理的了。</translation>
    </message>
    <message>
        <source>Room for skills</source>
        <translation>技能空间</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cut short</source>
        <translation>
            <numerusform>%Ln 条被截断</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Tick the skills that you can do without.</source>
        <translation>请勾选可以不用的技能。</translation>
    </message>
    <message>
        <source>Cut short: %1</source>
        <translation>被截断：%1</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>完整报告</translation>
    </message>
    <message>
        <source>Draft a skill from your material…</source>
        <translation>根据您的材料起草技能…</translation>
    </message>
    <message>
        <source>Which skills were used…</source>
        <translation>哪些技能被使用过…</translation>
    </message>
    <message>
        <source>Starter skills…</source>
        <translation>入门技能…</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>使用指南</translation>
    </message>
    <message>
        <source>About Skillwright</source>
        <translation>关于 Skillwright</translation>
    </message>
    <message>
        <source>The guide is in English.</source>
        <translation>指南为英文。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Version %1, built with Qt %2. Free software under the MIT licence.</source>
        <translation>版本 %1，使用 Qt %2 构建。采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>Your skills stay on this computer. Nothing goes on the network unless you ask for it.</source>
        <translation>您的技能保存在这台电脑上。除非您要求，否则不会有任何内容联网。</translation>
    </message>
    <message>
        <source>Welcome. These are your skills in %1.</source>
        <translation>欢迎。这些是您在 %1 中的技能。</translation>
    </message>
    <message>
        <source>See what is worth doing</source>
        <translation>查看值得处理的事项</translation>
    </message>
    <message>
        <source>Begin with ready-made skills for office work, and change them to suit you.</source>
        <translation>从现成的办公技能开始，再按需要修改。</translation>
    </message>
    <message>
        <source>Write down how you want something done, in your own words.</source>
        <translation>用自己的话写下您希望事情怎么做。</translation>
    </message>
    <message>
        <source>Look through skills that other people have published.</source>
        <translation>浏览他人发布的技能。</translation>
    </message>
    <message>
        <source>What do you use?</source>
        <translation>您使用什么？</translation>
    </message>
    <message>
        <source>Get your first skill</source>
        <translation>获取第一个技能</translation>
    </message>
    <message>
        <source>Your skills are kept where %1 finds them.</source>
        <translation>您的技能保存在 %1 能找到的位置。</translation>
    </message>
    <message>
        <source>Full report for %1</source>
        <translation>%1 的完整报告</translation>
    </message>
    <message>
        <source>Check the tests</source>
        <translation>检查测试</translation>
    </message>
    <message>
        <source>A model says which skill it would load for each test. Its answers are kept until a name or a description changes, also if you stop halfway.</source>
        <translation>模型会说明对每个测试它将加载哪个技能。即使您中途停止，其回答也会保留，直到名称或描述改变。</translation>
    </message>
    <message>
        <source>Improve the description</source>
        <translation>改进描述</translation>
    </message>
    <message>
        <source>Proposed descriptions</source>
        <translation>建议的描述</translation>
    </message>
    <message>
        <source>Use this description</source>
        <translation>使用此描述</translation>
    </message>
    <message>
        <source>Propose descriptions</source>
        <translation>提出描述</translation>
    </message>
    <message>
        <source>Suggest tests…</source>
        <translation>建议测试…</translation>
    </message>
    <message>
        <source>There are enough tests now.</source>
        <translation>现在测试已经足够。</translation>
    </message>
    <message>
        <source>The model still chose wrongly for</source>
        <translation>模型仍然选错的消息</translation>
    </message>
    <message>
        <source>This skill cannot be edited.</source>
        <translation>此技能无法编辑。</translation>
    </message>
    <message>
        <source>The description was changed. Save the skill to keep it.</source>
        <translation>描述已更改。请保存技能以保留更改。</translation>
    </message>
    <message>
        <source>Ask %1 to be sure</source>
        <translation>询问 %1 以确认</translation>
    </message>
    <message>
        <source>Ask a model to be sure</source>
        <translation>询问模型以确认</translation>
    </message>
    <message>
        <source>Should trigger: in other words</source>
        <translation>应触发：换种说法</translation>
    </message>
    <message>
        <source>Should trigger: in other languages</source>
        <translation>应触发：其他语言</translation>
    </message>
    <message>
        <source>Should not trigger: near misses</source>
        <translation>不应触发：相近但不符</translation>
    </message>
    <message>
        <source>Suggest tests</source>
        <translation>建议测试</translation>
    </message>
    <message>
        <source>A model writes messages for this skill: in other words, in other languages, and near misses. Tick those that you agree with. They are marked as model-written.</source>
        <translation>模型会为此技能编写消息：换种说法的、其他语言的，以及相近但不符的。请勾选您认同的消息。它们会被标记为由模型编写。</translation>
    </message>
    <message>
        <source>Suggested tests</source>
        <translation>建议的测试</translation>
    </message>
    <message>
        <source>Keep the ticked tests</source>
        <translation>保留勾选的测试</translation>
    </message>
    <message>
        <source>Suggest more</source>
        <translation>再建议一些</translation>
    </message>
    <message>
        <source>Improve the description…</source>
        <translation>改进描述…</translation>
    </message>
    <message>
        <source>Try it out…</source>
        <translation>试一试…</translation>
    </message>
    <message>
        <source>When it was used…</source>
        <translation>使用记录…</translation>
    </message>
    <message>
        <source>Check with %1</source>
        <translation>用 %1 检查</translation>
    </message>
    <message>
        <source>Check with a model</source>
        <translation>用模型检查</translation>
    </message>
    <message>
        <source>A model wrote this test.</source>
        <translation>此测试由模型编写。</translation>
    </message>
    <message>
        <source>Try it out</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>See what difference the skill makes. The model is asked twice, each time in a new conversation, and can run nothing.</source>
        <translation>看看该技能带来什么不同。模型会被询问两次，每次都在新的对话中，且不能运行任何东西。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>The answer to compare with</source>
        <translation>用于比较的回答</translation>
    </message>
    <message>
        <source>Type something that the skill should help with</source>
        <translation>输入该技能应当帮助处理的内容</translation>
    </message>
    <message>
        <source>With the last saved version</source>
        <translation>使用上次保存的版本</translation>
    </message>
    <message>
        <source>Get both answers</source>
        <translation>获取两个回答</translation>
    </message>
    <message>
        <source>Which skills were used</source>
        <translation>哪些技能被使用过</translation>
    </message>
    <message>
        <source>When it was used</source>
        <translation>使用记录</translation>
    </message>
    <message>
        <source>Stop reading the logs</source>
        <translation>停止读取日志</translation>
    </message>
    <message>
        <source>Read the logs</source>
        <translation>读取日志</translation>
    </message>
    <message>
        <source>See what really happened</source>
        <translation>看看实际发生了什么</translation>
    </message>
    <message>
        <source>Some agents keep logs of your conversations on this computer. Skillwright can read them to show which skills were used, and when one was missed. The logs are not changed or sent anywhere, and none of their text is stored.</source>
        <translation>有些智能体会在这台电脑上保存您的对话日志。Skillwright 可以读取它们，显示哪些技能被使用过、何时被漏用。日志不会被更改或发送到任何地方，其中的文本也不会被保存。</translation>
    </message>
    <message>
        <source>%1 has logged no message in the last %2 days. Use it for a while, and look again.</source>
        <translation>%1 在最近 %2 天内没有记录任何消息。请使用一段时间后再来查看。</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln message(s) in the logs of %1.</source>
        <translation>
            <numerusform>根据 %1 日志中的 %Ln 条消息。</numerusform>
        </translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Seems to fit, but did not start it.</source>
        <translation>看起来匹配，但没有启动它。</translation>
    </message>
    <message>
        <source>Seems to fit, but started %1.</source>
        <translation>看起来匹配，但启动了 %1。</translation>
    </message>
    <message>
        <source>You asked for it by name.</source>
        <translation>您按名称调用了它。</translation>
    </message>
    <message>
        <source>The model chose it.</source>
        <translation>模型选择了它。</translation>
    </message>
    <message>
        <source>It is kept as a test.</source>
        <translation>已保留为测试。</translation>
    </message>
    <message>
        <source>The message is saved in the skill&apos;s folder, and goes wherever the skill goes.</source>
        <translation>该消息保存在技能的文件夹中，会随技能一起被带走。</translation>
    </message>
    <message>
        <source>This row has more cells than its table has columns, so some have no heading.</source>
        <translation>此行的单元格比表格的列多，因此有些单元格没有表头。</translation>
    </message>
    <message>
        <source>These rows belong to no table: a blank line cuts them off, or the dashes below the headings are missing.</source>
        <translation>这些行不属于任何表格：空行把它们隔开了，或者表头下方缺少横线。</translation>
    </message>
    <message>
        <source>%1 is too long to become instructions. Attach it to a skill instead.</source>
        <translation>%1 太长，无法作为指令。请改为把它附加到技能中。</translation>
    </message>
    <message>
        <source>Some letters in %1 cannot be read. Save it again, and choose the encoding UTF-8.</source>
        <translation>%1 中的部分文字无法读取。请重新保存，并选择 UTF-8 编码。</translation>
    </message>
    <message>
        <source>%1 could not be read. It may be damaged, or protected by a password. Open it, and save it again without one.</source>
        <translation>无法读取 %1。它可能已损坏或受密码保护。请打开它，不设密码重新保存。</translation>
    </message>
    <message>
        <source>%1 cannot be read here. Open it, and save it as a Word document (.docx).</source>
        <translation>这里无法读取 %1。请打开它并另存为 Word 文档（.docx）。</translation>
    </message>
    <message>
        <source>The pictures in %1 were left out.</source>
        <translation>已略过 %1 中的图片。</translation>
    </message>
    <message>
        <source>There is no text in %1.</source>
        <translation>%1 中没有文字。</translation>
    </message>
    <message>
        <source>The text of %1 cannot be read here. Open it, and copy its text.</source>
        <translation>这里无法读取 %1 的文本。请打开它并复制其中的文本。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) need attention</source>
        <translation>
            <numerusform>%Ln 个技能需要注意</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have a new version</source>
        <translation>
            <numerusform>%Ln 个技能有新版本</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not in any of the folders that %1 reads. Install it, or open its folder with the agent&apos;s button at the top.</source>
        <translation>它不在 %1 读取的任何文件夹中。请安装它，或通过顶部的智能体按钮打开其文件夹。</translation>
    </message>
    <message>
        <source>That cannot be written here without changing the text around it.</source>
        <translation>在此处这样写会改变周围的文字，因此无法写入。</translation>
    </message>
    <message>
        <source>Show the source</source>
        <translation>显示源文本</translation>
    </message>
    <message>
        <source>Where it is used</source>
        <translation>使用位置</translation>
    </message>
    <message>
        <source>Instructions or notes</source>
        <translation>说明或笔记</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>演示文稿</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Script, which the agent may run</source>
        <translation>智能体可能运行的脚本</translation>
    </message>
    <message>
        <source>Program, which the agent may run</source>
        <translation>智能体可能运行的程序</translation>
    </message>
    <message>
        <source>Data or settings</source>
        <translation>数据或设置</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>压缩包</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>This is a link to something outside the skill, so it is not shown.</source>
        <translation>这是指向技能之外的链接，因此不予显示。</translation>
    </message>
    <message>
        <source>This is its text, without its layout.</source>
        <translation>这是它的文字内容，不含版式。</translation>
    </message>
    <message>
        <source>There is no preview of this file. It travels with the skill as it is.</source>
        <translation>此文件无法预览。它会原样随技能一起提供。</translation>
    </message>
    <message>
        <source>Only the start is shown.</source>
        <translation>仅显示开头部分。</translation>
    </message>
    <message>
        <source>Normal text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Block of code</source>
        <translation>代码块</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>增加缩进</translation>
    </message>
    <message>
        <source>Outdent</source>
        <translation>减少缩进</translation>
    </message>
    <message>
        <source>Struck through</source>
        <translation>删除线</translation>
    </message>
    <message>
        <source>Dividing line</source>
        <translation>分隔线</translation>
    </message>
    <message>
        <source>Add a row above</source>
        <translation>在上方添加行</translation>
    </message>
    <message>
        <source>Add a row below</source>
        <translation>在下方添加行</translation>
    </message>
    <message>
        <source>Add a column on the left</source>
        <translation>在左侧添加列</translation>
    </message>
    <message>
        <source>Add a column on the right</source>
        <translation>在右侧添加列</translation>
    </message>
    <message>
        <source>Move the row up</source>
        <translation>上移此行</translation>
    </message>
    <message>
        <source>Move the row down</source>
        <translation>下移此行</translation>
    </message>
    <message>
        <source>Move the column left</source>
        <translation>左移此列</translation>
    </message>
    <message>
        <source>Move the column right</source>
        <translation>右移此列</translation>
    </message>
    <message>
        <source>Align left</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Align right</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>删除此行</translation>
    </message>
    <message>
        <source>Remove the column</source>
        <translation>删除此列</translation>
    </message>
    <message>
        <source>Remove the table</source>
        <translation>删除表格</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>行和列</translation>
    </message>
    <message>
        <source>B</source>
        <comment>bold</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>I</source>
        <comment>italic</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Change the link</source>
        <translation>修改链接</translation>
    </message>
    <message>
        <source>Language of the code</source>
        <translation>代码语言</translation>
    </message>
    <message>
        <source>A hidden character, U+%1. People do not see it, but the agent reads it.</source>
        <translation>隐藏字符 U+%1。人看不到它，但智能体会读到。</translation>
    </message>
    <message>
        <source>A placeholder. Agents that know it put in what was typed after the skill&apos;s name.</source>
        <translation>占位符。支持它的智能体会填入技能名称之后输入的内容。</translation>
    </message>
    <message>
        <source>A placeholder. Agents that know it put in a folder or a setting.</source>
        <translation>占位符。支持它的智能体会填入文件夹或设置。</translation>
    </message>
    <message>
        <source>The agent reads this as it is written.</source>
        <translation>智能体会按原样读取这段内容。</translation>
    </message>
    <message>
        <source>Words to show</source>
        <translation>显示的文字</translation>
    </message>
    <message>
        <source>Web address or file</source>
        <translation>网址或文件</translation>
    </message>
    <message>
        <source>Table, row %1, column %2: %3</source>
        <translation>表格，第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>Heading %1</source>
        <translation>%1 级标题</translation>
    </message>
    <message>
        <source>+ Row</source>
        <translation>+ 行</translation>
    </message>
    <message>
        <source>+ Column</source>
        <translation>+ 列</translation>
    </message>
    <message>
        <source>Hold %1 and click to open it.</source>
        <translation>按住 %1 并点击即可打开。</translation>
    </message>
    <message>
        <source>Write what the agent should do, or paste it from a document.</source>
        <translation>请写下智能体应该做什么，或从文档中粘贴。</translation>
    </message>
    <message>
        <source>Language for spelling</source>
        <translation>拼写检查语言</translation>
    </message>
    <message>
        <source>Open the link</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>Improve…</source>
        <translation>改进…</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>That answer was taken. Here is the second and last prompt.</source>
        <translation>已收到该回答。这是第二个也是最后一个提示词。</translation>
    </message>
    <message>
        <source>The agent chooses by these descriptions, which share the marked words. Keep one, or tell them apart.</source>
        <translation>智能体根据这些描述来选择，标出的词是它们共有的。请保留一个，或把它们区分开。</translation>
    </message>
    <message>
        <source>Keep them all</source>
        <translation>全部保留</translation>
    </message>
    <message>
        <source>The agent chooses a skill by this alone. Say what it does, and when to use it.</source>
        <translation>智能体仅凭这段话选择技能。请写明它做什么、何时使用。</translation>
    </message>
    <message>
        <source>Saved. The agent gets the new wording in its next chat.</source>
        <translation>已保存。智能体会在下次对话中收到新的表述。</translation>
    </message>
    <message>
        <source>Updated the copies of %1. What they said before is in their History.</source>
        <translation>已更新%1的副本。之前的内容在它们的“历史记录”中。</translation>
    </message>
    <message>
        <source>See what changed</source>
        <translation>查看改动</translation>
    </message>
    <message>
        <source>Fixed %1. Its History shows what changed.</source>
        <translation>已修复%1。“历史记录”中可以看到改动。</translation>
    </message>
    <message>
        <source>Switched on %1.</source>
        <translation>已启用%1。</translation>
    </message>
    <message>
        <source>Switched off %1.</source>
        <translation>已停用%1。</translation>
    </message>
    <message>
        <source>Removed %1. For a year, %2 can put it back.</source>
        <translation>已移除%1。一年内可在%2中放回。</translation>
    </message>
    <message>
        <source>Nothing changes until you say so.</source>
        <translation>在您确认之前不会有任何更改。</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>无测试</translation>
    </message>
    <message>
        <source>Room it takes</source>
        <translation>占用空间</translation>
    </message>
    <message>
        <source>There is no preview until the agent&apos;s settings can be read.</source>
        <translation>能够读取智能体的设置后，才会显示预览。</translation>
    </message>
    <message>
        <source>For this message, the agent may use no tools.</source>
        <translation>对于这条消息，智能体不能使用任何工具。</translation>
    </message>
    <message>
        <source>For this message, the agent may use only %1.</source>
        <translation>对于这条消息，智能体只能使用 %1。</translation>
    </message>
    <message>
        <source>As if the model had said it</source>
        <translation>视为模型说过的话</translation>
    </message>
    <message>
        <source>In the prompt</source>
        <translation>在提示词中</translation>
    </message>
    <message>
        <source>Its author has published a new version.</source>
        <translation>作者发布了新版本。</translation>
    </message>
    <message>
        <source>Have a model draft it…</source>
        <translation>让模型起草…</translation>
    </message>
    <message>
        <source>You can change this at any time, with the button at the top.</source>
        <translation>您可以随时通过顶部的按钮更改。</translation>
    </message>
    <message>
        <source>Tests it could read</source>
        <translation>它看得到的测试</translation>
    </message>
    <message>
        <source>Tests hidden from it</source>
        <translation>对它隐藏的测试</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>显示位置</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>A model rewrites “When to use it” in up to three ways, and then tries each on the tests. Some tests are hidden from it while it writes, so that it cannot just copy them. Nothing changes until you choose.</source>
        <translation>模型会用最多三种方式改写描述，然后用测试逐一检验。撰写时部分测试对它隐藏，以免它直接照抄。在您选定之前不会有任何更改。</translation>
    </message>
    <message>
        <source>The rest is too long to show here.</source>
        <translation>其余内容太长，无法在此显示。</translation>
    </message>
    <message>
        <source>The file to read</source>
        <translation>要阅读的文件</translation>
    </message>
    <message>
        <source>Next marked line</source>
        <translation>下一处标记</translation>
    </message>
    <message>
        <source>What the file says</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>Instructions (%1)</source>
        <translation>指令（%1）</translation>
    </message>
    <message>
        <source>This file is not text, so it cannot be shown or checked.</source>
        <translation>此文件不是文本，因此无法显示或检查。</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>输入内容</translation>
    </message>
    <message>
        <source>This agent does not know that command. Type /skill %1.</source>
        <translation>此智能体不认识该命令。请输入 /skill %1。</translation>
    </message>
    <message>
        <source>The standard&apos;s own checker refuses brackets, and values that start with &amp;, * or !, in a header.</source>
        <translation>标准自带的检查工具不接受头部中的括号，以及以 &amp;、* 或 ! 开头的值。</translation>
    </message>
    <message>
        <source>The agent cannot read the file that describes its plugin</source>
        <translation>智能体无法读取描述其插件的文件</translation>
    </message>
    <message>
        <source>The agent has a command of its own called /%1, so typing that may not start this skill</source>
        <translation>智能体自带名为 /%1 的命令，因此输入它可能无法启动此技能</translation>
    </message>
    <message>
        <source>When you start the skill by typing its name, %1 puts a word of your request in place of $%2.</source>
        <translation>当您输入名称来启动该技能时，%1 会用您请求中的一个词替换 $%2。</translation>
    </message>
    <message>
        <source>Keep it as written</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>This folder has no SKILL.md, so it is not a skill.</source>
        <translation>此文件夹中没有 SKILL.md，因此不是技能。</translation>
    </message>
    <message>
        <source>Do without it</source>
        <translation>不用此文件</translation>
    </message>
    <message>
        <source>The file %1 is missing. Add it to the skill, or do without it.</source>
        <translation>缺少文件 %1。请把它加入技能，或不用此文件。</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>空间</translation>
    </message>
    <message>
        <source>Agents stop reading a line at a #, so they never see %1.</source>
        <translation>智能体读到 # 就会跳过该行其余内容，因此看不到 %1。</translation>
    </message>
    <message>
        <source>A ! at the start has a special meaning, so agents never see %1.</source>
        <translation>开头的 ! 有特殊含义，因此智能体看不到 %1。</translation>
    </message>
    <message>
        <source>%1 is a folder, or something else that is not a file.</source>
        <translation>%1 是文件夹或其他不是文件的东西。</translation>
    </message>
    <message>
        <source>The charts, diagrams or embedded objects in %1 were left out.</source>
        <translation>%1 中的图表、图示或嵌入对象已略去。</translation>
    </message>
    <message>
        <source>The page headers and footers of %1 were left out.</source>
        <translation>%1 的页眉和页脚已略去。</translation>
    </message>
    <message>
        <source>The comments in %1 were left out.</source>
        <translation>%1 中的批注已略去。</translation>
    </message>
    <message>
        <source>The hidden text in %1 was left out.</source>
        <translation>%1 中的隐藏文字已略去。</translation>
    </message>
    <message>
        <source>Some symbols in %1 belong to a special font, and were left out.</source>
        <translation>%1 中的部分符号属于特殊字体，已略去。</translation>
    </message>
    <message>
        <source>The formulas in %1 lost their layout, so please check them.</source>
        <translation>%1 中的公式已失去排版，请您检查。</translation>
    </message>
    <message>
        <source>Looked in the folders for programs (PATH): %1</source>
        <translation>已在存放程序的文件夹（PATH）中查找：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) that it refers to are missing: %1.</source>
        <translation>
            <numerusform>缺少它引用的 %Ln 个文件：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have doubtful lines</source>
        <translation>
            <numerusform>%Ln 个技能含可疑内容</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) are missing files</source>
        <translation>
            <numerusform>%Ln 个技能缺少文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) may not work</source>
        <translation>
            <numerusform>%Ln 个技能可能无效</numerusform>
        </translation>
    </message>
    <message>
        <source>One change to the agent&apos;s settings fixes that.</source>
        <translation>修改智能体的一项设置即可解决。</translation>
    </message>
    <message>
        <source>The agent skips them without telling you.</source>
        <translation>智能体会直接跳过它们，不作提示。</translation>
    </message>
    <message>
        <source>They could do harm. Read the lines, then trust them or switch the skill off.</source>
        <translation>这些内容可能有害。请先阅读，再选择信任或停用技能。</translation>
    </message>
    <message>
        <source>Add the files, or do without, which tells the agent not to look for them.</source>
        <translation>请补上文件；或者不用它们，智能体就不会再去找。</translation>
    </message>
    <message>
        <source>They load, but a part of them does not reach the agent as it was written.</source>
        <translation>它们能加载，但部分内容无法按原样传给智能体。</translation>
    </message>
    <message>
        <source>No file can be called %1. Change the link instead.</source>
        <translation>文件不能命名为 %1。请改为修改链接。</translation>
    </message>
    <message>
        <source>What to type</source>
        <translation>输入提示</translation>
    </message>
    <message>
        <source>Two versions of the text were left here, between the lines &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep one, and delete the other and those marks.</source>
        <translation>&lt;&lt;&lt;&lt;&lt;&lt;&lt; 和 &gt;&gt;&gt;&gt;&gt;&gt;&gt; 两行之间留下了两个版本的文字。请保留一个，删除另一个和这些标记。</translation>
    </message>
    <message>
        <source>Take it out of the block</source>
        <translation>移出代码块</translation>
    </message>
    <message>
        <source>The whole file is inside a block of code, so agents do not see its header.</source>
        <translation>整个文件都在代码块中，因此智能体看不到它的头部。</translation>
    </message>
    <message>
        <source>In other agents</source>
        <translation>在其他智能体中</translation>
    </message>
    <message>
        <source>The file starts with an invisible mark, which makes some agents skip it.</source>
        <translation>文件以一个不可见的标记开头，有些智能体会因此跳过它。</translation>
    </message>
    <message>
        <source>%1 sent more than the limit of %2 skills at once.</source>
        <translation>%1 一次发送的技能超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>No skill called %1 was found there.</source>
        <translation>那里没有找到名为 %1 的技能。</translation>
    </message>
    <message>
        <source>It has no description, so nothing says when to use it</source>
        <translation>它没有描述，因此无从得知何时使用</translation>
    </message>
    <message>
        <source>%1 has a key or password pasted into it, so it was not handed over. “Send to” shows where.</source>
        <translation>%1 中粘贴有密钥或密码，因此未交付。“发送到”会显示位置。</translation>
    </message>
    <message>
        <source>The agent goes through these steps in order. Fix the first one that fails.</source>
        <translation>智能体会按顺序执行这些步骤。请先修复第一个未通过的步骤。</translation>
    </message>
    <message>
        <source>A skill does not work until it has what it needs.</source>
        <translation>运行条件齐备后，技能才能工作。</translation>
    </message>
    <message>
        <source>Open it in your PDF reader</source>
        <translation>用 PDF 阅读器打开</translation>
    </message>
    <message>
        <source>These are its cells, without their layout: at most %1 rows and %2 columns of each sheet.</source>
        <translation>这是不含排版的单元格内容：每个工作表最多 %1 行、%2 列。</translation>
    </message>
    <message>
        <source>A PDF cannot be shown here. It travels with the skill as it is.</source>
        <translation>此处无法显示 PDF。它会原样随技能一起传递。</translation>
    </message>
    <message>
        <source>It has a copy, with changes of its own.</source>
        <translation>它有一份副本，其中另有改动。</translation>
    </message>
    <message>
        <source>It has a copy, which is up to date.</source>
        <translation>它有一份副本，已是最新。</translation>
    </message>
    <message>
        <source>It has an older copy.</source>
        <translation>它有一份较旧的副本。</translation>
    </message>
    <message>
        <source>It has a copy in which the same lines were changed.</source>
        <translation>它有一份副本，其中相同的行也被修改过。</translation>
    </message>
    <message>
        <source>It has a skill of this name that reads a little differently.</source>
        <translation>它有一个同名技能，内容略有不同。</translation>
    </message>
    <message>
        <source>It has a different skill of this name.</source>
        <translation>它有另一个同名技能。</translation>
    </message>
    <message>
        <source>It was packed for sending on %1, and has changed since.</source>
        <translation>已于 %1 打包以供发送，此后有改动。</translation>
    </message>
    <message>
        <source>It was packed for sending on %1, as it is now.</source>
        <translation>已于 %1 打包以供发送，与现在的内容相同。</translation>
    </message>
    <message>
        <source>It finds this very file.</source>
        <translation>它找到的正是这个文件。</translation>
    </message>
    <message>
        <source>It does not have this skill.</source>
        <translation>它没有这个技能。</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>The agent does not get the grey text</source>
        <translation>智能体不会收到灰色文字</translation>
    </message>
    <message>
        <source>Same as the window</source>
        <translation>与窗口相同</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1：是</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1：否</translation>
    </message>
    <message numerus="yes">
        <source>Nothing of yours changes, and it gets %Ln more file(s).</source>
        <translation>
            <numerusform>您的内容不会改变，只会增加 %Ln 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds the files that yours lacks</source>
        <translation>补上您的版本缺少的文件</translation>
    </message>
    <message>
        <source>Set to stay at their version: %1.</source>
        <translation>已固定版本：%1 个。</translation>
    </message>
    <message>
        <source>Nothing else needs doing</source>
        <translation>没有其他要处理的了</translation>
    </message>
    <message numerus="yes">
        <source>You chose to ignore %Ln suggestion(s).</source>
        <translation>
            <numerusform>您忽略了 %Ln 条建议。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing needs doing</source>
        <translation>没有要处理的事项</translation>
    </message>
    <message>
        <source>To thin out your skills further, see which you use, or tick some to compare them.</source>
        <translation>若要继续精简，可查看哪些技能用过，或勾选几个来比较。</translation>
    </message>
    <message>
        <source>To thin out your skills further, tick some to compare them.</source>
        <translation>若要继续精简，可勾选几个技能来比较。</translation>
    </message>
    <message>
        <source>Shorten the description of %1</source>
        <translation>缩短 %1 的描述</translation>
    </message>
    <message>
        <source>Describe %1</source>
        <translation>描述 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln 个字符</numerusform>
        </translation>
    </message>
    <message>
        <source>changed on %1</source>
        <translation>更改于 %1</translation>
    </message>
    <message>
        <source>Removes the others. For a year, you can put them back.</source>
        <translation>移除其余技能。一年内可以放回。</translation>
    </message>
    <message>
        <source>Files that %1 is missing</source>
        <translation>%1 缺少的文件</translation>
    </message>
    <message>
        <source>The agent looks for these files when it uses the skill, and does not find them. Mostly, only the skill&apos;s main file was copied.</source>
        <translation>智能体使用此技能时会查找这些文件，但找不到。通常是因为只复制了技能的主文件。</translation>
    </message>
    <message>
        <source>Do without them all</source>
        <translation>全部不用</translation>
    </message>
    <message>
        <source>Each is marked “(not included)” in the text, so that the agent does not look for it.</source>
        <translation>每个文件都会在文中注明“(not included)”，这样智能体就不会去找。</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Where is the whole skill?</source>
        <translation>完整的技能在哪里？</translation>
    </message>
    <message>
        <source>That brings all its files at once. You see what changes before anything is replaced.</source>
        <translation>这样可一次取得全部文件。替换之前您会先看到改动。</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>从文件夹…</translation>
    </message>
    <message>
        <source>From a zip…</source>
        <translation>从 zip…</translation>
    </message>
    <message>
        <source>Get the whole skill again</source>
        <translation>重新获取完整的技能</translation>
    </message>
    <message>
        <source>From %1 in Downloads</source>
        <translation>从“下载”中的 %1</translation>
    </message>
    <message>
        <source>From where it came</source>
        <translation>从原来源</translation>
    </message>
    <message>
        <source>Which file is %1?</source>
        <translation>哪个文件是 %1？</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message>
        <source>Shorten it</source>
        <translation>缩短</translation>
    </message>
    <message>
        <source>In %1, what is missing is now marked “(not included)”, so that the agent does not look for it.</source>
        <translation>在%1中，缺失的文件已注明“(not included)”，智能体不会再去找。</translation>
    </message>
    <message>
        <source>Open and fix</source>
        <translation>打开并修复</translation>
    </message>
    <message>
        <source>Add the files…</source>
        <translation>补上文件…</translation>
    </message>
    <message>
        <source>Do without</source>
        <translation>不用这些文件</translation>
    </message>
    <message>
        <source>Open and compare</source>
        <translation>打开并比较</translation>
    </message>
    <message>
        <source>Do without in all</source>
        <translation>全部不用</translation>
    </message>
    <message>
        <source>Switch all off</source>
        <translation>全部停用</translation>
    </message>
    <message>
        <source>Checking your skills again…</source>
        <translation>正在重新检查您的技能…</translation>
    </message>
    <message>
        <source>These are done.</source>
        <translation>这些已处理完。</translation>
    </message>
    <message numerus="yes">
        <source>Show the other %Ln suggestion(s)</source>
        <translation>
            <numerusform>显示其余 %Ln 条建议</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignore all</source>
        <translation>全部忽略</translation>
    </message>
    <message>
        <source>Should this start %1?</source>
        <translation>这条消息应启动 %1 吗？</translation>
    </message>
    <message>
        <source>Background for the model</source>
        <translation>给模型的背景说明</translation>
    </message>
    <message>
        <source>Sent as your message</source>
        <translation>作为您的消息发送</translation>
    </message>
    <message>
        <source>Added by the agent</source>
        <translation>由智能体添加</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详细信息</translation>
    </message>
    <message>
        <source>The details are copied. Paste them into your request for help.</source>
        <translation>详细信息已复制。请将其粘贴到您的求助消息中。</translation>
    </message>
    <message>
        <source>If you ask someone for help, send them the details: versions, your agents, and what Skillwright did last. They name skills and folders, but hold no key and no skill&apos;s text.</source>
        <translation>向他人求助时，请附上详细信息：版本、您的智能体以及 Skillwright 最近的操作。其中会提到技能和文件夹的名称，但不含任何密钥或技能正文。</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Your skills are kept in a library of your own, on this computer. The button “Send to” packs one for %1.</source>
        <translation>您的技能保存在这台电脑上您自己的技能库中。“发送到”可以为 %1 打包技能。</translation>
    </message>
    <message>
        <source>Checking every skill and its saved tests…</source>
        <translation>正在检查每个技能及其已保存的测试…</translation>
    </message>
</context>
</TS>
