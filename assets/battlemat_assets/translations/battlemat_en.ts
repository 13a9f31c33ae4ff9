<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>ActionWords</name>
    <message numerus="yes">
        <source>lasts %n rounds</source>
        <translation>
            <numerusform>lasts %n round</numerusform>
            <numerusform>lasts %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{action} (%n rounds)</source>
        <translation>
            <numerusform>{action} (%n round)</numerusform>
            <numerusform>{action} (%n rounds)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damage</source>
        <translation>
            <numerusform>%n damage</numerusform>
            <numerusform>%n damage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Aiming</name>
    <message numerus="yes">
        <source>%n in the blast</source>
        <translation>
            <numerusform>%n in the blast</numerusform>
            <numerusform>%n in the blast</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AreaTool</name>
    <message numerus="yes">
        <source>%n inside</source>
        <translation>
            <numerusform>%n inside</numerusform>
            <numerusform>%n inside</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AttackPanel</name>
    <message numerus="yes">
        <source>%n strikes. The odds are of all together.</source>
        <translation>
            <numerusform>%n strike. The odds are of all together.</numerusform>
            <numerusform>%n strikes. The odds are of all together.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n die</numerusform>
            <numerusform>%n dice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message numerus="yes">
        <source>{first}, and %n more</source>
        <translation>
            <numerusform>{first}, and %n more</numerusform>
            <numerusform>{first}, and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>hit, %n damage, down</source>
        <translation>
            <numerusform>hit, %n damage, down</numerusform>
            <numerusform>hit, %n damage, down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>hit, %n damage</source>
        <translation>
            <numerusform>hit, %n damage</numerusform>
            <numerusform>hit, %n damage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n successes</source>
        <translation>
            <numerusform>%n success</numerusform>
            <numerusform>%n successes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{hits} of {all} hit, %n damage, down</source>
        <translation>
            <numerusform>{hits} of {all} hit, %n damage, down</numerusform>
            <numerusform>{hits} of {all} hit, %n damage, down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{hits} of {all} hit, %n damage</source>
        <translation>
            <numerusform>{hits} of {all} hit, %n damage</numerusform>
            <numerusform>{hits} of {all} hit, %n damage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LookingBack</name>
    <message numerus="yes">
        <source>The whole campaign goes with it, which undoes or redoes %n actions in other battles.</source>
        <translation>
            <numerusform>The whole campaign goes with it, which undoes or redoes %n action in other battles.</numerusform>
            <numerusform>The whole campaign goes with it, which undoes or redoes %n actions in other battles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Maps</name>
    <message numerus="yes">
        <source>Left out: %n lights.</source>
        <translation>
            <numerusform>Left out: %n light.</numerusform>
            <numerusform>Left out: %n lights.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n walls off the picture or of no length.</source>
        <translation>
            <numerusform>Left out: %n wall off the picture or of no length.</numerusform>
            <numerusform>Left out: %n walls off the picture or of no length.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message numerus="yes">
        <source>Hasten for %n penalty tokens</source>
        <translation>
            <numerusform>Hasten for a penalty token</numerusform>
            <numerusform>Hasten for %n penalty tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n die</numerusform>
            <numerusform>%n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n penalties</source>
        <translation>
            <numerusform>%n penalty</numerusform>
            <numerusform>%n penalties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}: %n actions left</source>
        <translation>
            <numerusform>{name}: %n action left</numerusform>
            <numerusform>{name}: %n actions left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}: {metres} and %n actions left</source>
        <translation>
            <numerusform>{name}: {metres} and %n action left</numerusform>
            <numerusform>{name}: {metres} and %n actions left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{condition} (%n rounds)</source>
        <translation>
            <numerusform>{condition} (%n round)</numerusform>
            <numerusform>{condition} (%n rounds)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TimelinePanel</name>
    <message numerus="yes">
        <source>Set aside, %n actions: {first}</source>
        <translation>
            <numerusform>Set aside, %n action: {first}</numerusform>
            <numerusform>Set aside, %n actions: {first}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message numerus="yes">
        <source>%n phones</source>
        <translation>
            <numerusform>%n phone</numerusform>
            <numerusform>%n phones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UseTool</name>
    <message numerus="yes">
        <source>%n inside</source>
        <translation>
            <numerusform>%n inside</numerusform>
            <numerusform>%n inside</numerusform>
        </translation>
    </message>
</context>
</TS>
