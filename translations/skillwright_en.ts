<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>And %Ln more character(s).</source>
        <translation>
            <numerusform>And %Ln more character.</numerusform>
            <numerusform>And %Ln more characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skillwright::Tr</name>
    <message numerus="yes">
        <source>%n skill(s) checked, </source>
        <translation>
            <numerusform>%n skill checked, </numerusform>
            <numerusform>%n skills checked, </numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) found.</source>
        <translation>
            <numerusform>%n problem found.</numerusform>
            <numerusform>%n problems found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) won&apos;t load.</source>
        <translation>
            <numerusform>%n skill won&apos;t load.</numerusform>
            <numerusform>%n skills won&apos;t load.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) would be fixed.</source>
        <translation>
            <numerusform>%n problem would be fixed.</numerusform>
            <numerusform>%n problems would be fixed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) fixed.</source>
        <translation>
            <numerusform>%n problem fixed.</numerusform>
            <numerusform>%n problems fixed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln token(s)</source>
        <translation>
            <numerusform>about %Ln token</numerusform>
            <numerusform>about %Ln tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n more</source>
        <translation>
            <numerusform>Show %n more</numerusform>
            <numerusform>Show %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fix all %n…</source>
        <translation>
            <numerusform>Fix all %n…</numerusform>
            <numerusform>Fix all %n…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Installed %n skill(s).</source>
        <translation>
            <numerusform>Installed %n skill.</numerusform>
            <numerusform>Installed %n skills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make the %n repair(s) shown below</source>
        <translation>
            <numerusform>Make the %n repair shown below</numerusform>
            <numerusform>Make the %n repairs shown below</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s), no limit</source>
        <translation>
            <numerusform>%Ln token, no limit</numerusform>
            <numerusform>%Ln tokens, no limit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s)</source>
        <translation>
            <numerusform>%Ln skill</numerusform>
            <numerusform>%Ln skills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) missing.</source>
        <translation>
            <numerusform>%n thing missing.</numerusform>
            <numerusform>%n things missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switched on %n skill(s).</source>
        <translation>
            <numerusform>Switched on %n skill.</numerusform>
            <numerusform>Switched on %n skills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switched off %n skill(s).</source>
        <translation>
            <numerusform>Switched off %n skill.</numerusform>
            <numerusform>Switched off %n skills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>used %Ln time(s)</source>
        <translation>
            <numerusform>used %Ln time</numerusform>
            <numerusform>used %Ln times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more, each needed by fewer skills.</source>
        <translation>
            <numerusform>And %n more, each needed by fewer skills.</numerusform>
            <numerusform>And %n more, each needed by fewer skills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln skill(s). Nothing is installed until you say so.</source>
        <translation>
            <numerusform>Found %Ln skill. Nothing is installed until you say so.</numerusform>
            <numerusform>Found %Ln skills. Nothing is installed until you say so.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Install %Ln skill(s)</source>
        <translation>
            <numerusform>Install %Ln skill</numerusform>
            <numerusform>Install %Ln skills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful line(s): read before you tick it</source>
        <translation>
            <numerusform>%n doubtful line: read before you tick it</numerusform>
            <numerusform>%n doubtful lines: read before you tick it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s) cut</source>
        <translation>
            <numerusform>%Ln character cut</numerusform>
            <numerusform>%Ln characters cut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n skill(s) to %1.</source>
        <translation>
            <numerusform>Moved %n skill to %1.</numerusform>
            <numerusform>Moved %n skills to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln saved test(s) pass.</source>
        <translation>
            <numerusform>%1 of %Ln saved test passes.</numerusform>
            <numerusform>%1 of %Ln saved tests pass.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) failed.</source>
        <translation>
            <numerusform>%Ln test failed.</numerusform>
            <numerusform>%Ln tests failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved test(s)</source>
        <translation>
            <numerusform>%Ln saved test</numerusform>
            <numerusform>%Ln saved tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tip(s)</source>
        <translation>
            <numerusform>%Ln tip</numerusform>
            <numerusform>%Ln tips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your unsaved changes break %Ln test(s) of other skills.</source>
        <translation>
            <numerusform>Your unsaved changes break %Ln test of other skills.</numerusform>
            <numerusform>Your unsaved changes break %Ln tests of other skills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was left out, because it has %n doubtful line(s).</source>
        <translation>
            <numerusform>%1 was left out, because it has %n doubtful line.</numerusform>
            <numerusform>%1 was left out, because it has %n doubtful lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln test(s) not checked yet: the model decides, and we can only estimate.</source>
        <translation>
            <numerusform>%Ln test not checked yet: the model decides, and we can only estimate.</numerusform>
            <numerusform>%Ln tests not checked yet: the model decides, and we can only estimate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not used in the last %Ln day(s).</source>
        <translation>
            <numerusform>Not used in the last %Ln day.</numerusform>
            <numerusform>Not used in the last %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Used %Ln time(s) in %1 days, last on %2.</source>
        <translation>
            <numerusform>Used %Ln time in %1 days, on %2.</numerusform>
            <numerusform>Used %Ln times in %1 days, last on %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n skill(s).</source>
        <translation>
            <numerusform>Removed %n skill.</numerusform>
            <numerusform>Removed %n skills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now has copies of %n skill(s).</source>
        <translation>
            <numerusform>%1 now has a copy of %n skill.</numerusform>
            <numerusform>%1 now has copies of %n skills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) do not load</source>
        <translation>
            <numerusform>%Ln skill does not load</numerusform>
            <numerusform>%Ln skills do not load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) need setup</source>
        <translation>
            <numerusform>%Ln skill needs setup</numerusform>
            <numerusform>%Ln skills need setup</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have older copies</source>
        <translation>
            <numerusform>%Ln skill has older copies</numerusform>
            <numerusform>%Ln skills have older copies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) do the same job</source>
        <translation>
            <numerusform>%Ln skill does the same job</numerusform>
            <numerusform>%Ln skills do the same job</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have several skills</source>
        <translation>
            <numerusform>%Ln job has several skills</numerusform>
            <numerusform>%Ln jobs have several skills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) are out of date</source>
        <translation>
            <numerusform>%Ln skill is out of date</numerusform>
            <numerusform>%Ln skills are out of date</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln description(s) say too little</source>
        <translation>
            <numerusform>%Ln description says too little</numerusform>
            <numerusform>%Ln descriptions say too little</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have differing copies</source>
        <translation>
            <numerusform>%Ln skill has copies that differ</numerusform>
            <numerusform>%Ln skills have copies that differ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) fail a test</source>
        <translation>
            <numerusform>%Ln skill fails a test</numerusform>
            <numerusform>%Ln skills fail a test</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln description(s) are cut short</source>
        <translation>
            <numerusform>%Ln description is cut short</numerusform>
            <numerusform>%Ln descriptions are cut short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) not used in 30 days</source>
        <translation>
            <numerusform>%Ln was not used in 30 days</numerusform>
            <numerusform>%Ln were not used in 30 days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has had too many requests. Try again in %n minute(s).</source>
        <translation>
            <numerusform>%1 has had too many requests. Try again in %n minute.</numerusform>
            <numerusform>%1 has had too many requests. Try again in %n minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lists %Ln plugin(s) in other repositories. Add this source as a catalogue to choose among them.</source>
        <translation>
            <numerusform>It lists %Ln plugin in another repository. Add this source as a catalogue to choose it.</numerusform>
            <numerusform>It lists %Ln plugins in other repositories. Add this source as a catalogue to choose among them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other link(s) lead nowhere either.</source>
        <translation>
            <numerusform>%Ln other link leads nowhere either.</numerusform>
            <numerusform>%Ln other links lead nowhere either.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Update %Ln skill(s)</source>
        <translation>
            <numerusform>Update %Ln skill</numerusform>
            <numerusform>Update %Ln skills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %n skill(s).</source>
        <translation>
            <numerusform>Updated %n skill.</numerusform>
            <numerusform>Updated %n skills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln model(s).</source>
        <translation>
            <numerusform>%1 has %Ln model.</numerusform>
            <numerusform>%1 has %Ln models.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln time</numerusform>
            <numerusform>%Ln times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not checked</source>
        <translation>
            <numerusform>%Ln not checked</numerusform>
            <numerusform>%Ln not checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %Ln token(s)</source>
        <translation>
            <numerusform>About %Ln token</numerusform>
            <numerusform>About %Ln tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your %Ln skill(s)</source>
        <translation>
            <numerusform>Your %Ln skill</numerusform>
            <numerusform>Your %Ln skills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln suggestion(s)</source>
        <translation>
            <numerusform>%Ln suggestion</numerusform>
            <numerusform>All %Ln suggestions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln selected</numerusform>
            <numerusform>%Ln selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cut short</source>
        <translation>
            <numerusform>%Ln cut short</numerusform>
            <numerusform>%Ln cut short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %Ln message(s) in the logs of %1.</source>
        <translation>
            <numerusform>From %Ln message in the logs of %1.</numerusform>
            <numerusform>From %Ln messages in the logs of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) need attention</source>
        <translation>
            <numerusform>%Ln skill needs attention</numerusform>
            <numerusform>%Ln skills need attention</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have a new version</source>
        <translation>
            <numerusform>%Ln skill has a new version</numerusform>
            <numerusform>%Ln skills have a new version</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) that it refers to are missing: %1.</source>
        <translation>
            <numerusform>%Ln file that it refers to is missing: %1.</numerusform>
            <numerusform>%Ln files that it refers to are missing: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) have doubtful lines</source>
        <translation>
            <numerusform>%Ln skill has doubtful lines</numerusform>
            <numerusform>%Ln skills have doubtful lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) are missing files</source>
        <translation>
            <numerusform>%Ln skill is missing files</numerusform>
            <numerusform>%Ln skills are missing files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skill(s) may not work</source>
        <translation>
            <numerusform>%Ln skill may not work</numerusform>
            <numerusform>%Ln skills may not work</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing of yours changes, and it gets %Ln more file(s).</source>
        <translation>
            <numerusform>Nothing of yours changes, and it gets %Ln more file.</numerusform>
            <numerusform>Nothing of yours changes, and it gets %Ln more files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You chose to ignore %Ln suggestion(s).</source>
        <translation>
            <numerusform>You chose to ignore %Ln suggestion.</numerusform>
            <numerusform>You chose to ignore %Ln suggestions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s)</source>
        <translation>
            <numerusform>%Ln character</numerusform>
            <numerusform>%Ln characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show the other %Ln suggestion(s)</source>
        <translation>
            <numerusform>Show the %Ln other suggestion</numerusform>
            <numerusform>Show the other %Ln suggestions</numerusform>
        </translation>
    </message>
</context>
</TS>
