#include "tests/support/Office.h"

#include "core/base/Strings.h"

namespace skillwright::testing {

QString addDescribedSkill(const Home &home, const QString &name, const QString &description)
{
    return home.write(u"home/.claude/skills/%1/SKILL.md"_s.arg(name),
                      u"---\nname: %1\ndescription: %2\n---\nBody.\n"_s.arg(name, description).toUtf8());
}

void addOfficeSkills(const Home &home)
{
    addDescribedSkill(
        home, u"expense-claims"_s,
        u"Use when an employee wants to be reimbursed for work costs, or asks which meals the company covers. Not for supplier invoices."_s);
    addDescribedSkill(home, u"room-booking"_s, u"Reserves a conference room for a meeting."_s);
    addDescribedSkill(home, u"time-off"_s, u"Requests and balances of holidays and annual leave."_s);
    addDescribedSkill(home, u"stationery"_s, u"Orders pens, paper and other office supplies."_s);
}

} // namespace skillwright::testing
